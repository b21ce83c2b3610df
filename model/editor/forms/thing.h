#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Facts about the named thing at an address: an event, choice, outcome, variable, pool and so on.
class Thing : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// sort, title, icon, tone, group, path, parent, error, share, room; and choices and outcomes, as rows.
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)

public:
    using View::View;

    /// `list` is "choices" or "outcomes".
    Q_INVOKABLE void addChild(const QString& list);

    [[nodiscard]] QString address() const { return addressText(address_); }
    void setAddress(const QString& address) { setInput(address_, addressFrom(address)); }
    [[nodiscard]] QVariant facts() const { return facts_; }

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    [[nodiscard]] QString sort() const;
    [[nodiscard]] QVariantList childRows(const std::string& list) const;

    Address address_;
    QVariantMap facts_;
};

} // namespace befall
