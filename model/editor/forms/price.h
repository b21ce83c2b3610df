#pragma once

#include "model/editor/forms/field.h"

namespace befall {

struct PricePart {
    BEFALL_ROW(PricePart, pricePart)
    BEFALL_PROPERTY(QString, payer)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, icon)
    BEFALL_PROPERTY(QString, address) ///< of its amount
};

struct PriceParts {
    BEFALL_ROW(PriceParts, priceParts)
    BEFALL_LIST(befall::PricePart, all)
};

/// A choice's `cost`.
class Price : public befall::Field {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::PriceParts parts MEMBER parts_ NOTIFY partsChanged)

public:
    /// What could pay, and does not yet.
    Q_INVOKABLE [[nodiscard]] QVariantList payers() const;
    Q_INVOKABLE void add(const QString& payer);
    Q_INVOKABLE void remove(const QString& payer);

Q_SIGNALS:
    void partsChanged();

protected:
    void refresh() override;

private:
    PriceParts parts_;
};

} // namespace befall
