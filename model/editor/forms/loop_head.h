#pragma once

#include "model/editor/forms/field.h"

namespace befall {

/// The `for` of a block, as a name and a picker where it has no conditions.
class LoopHead : public befall::Field {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY shapeChanged)
    /// Empty if the pickers cannot show it.
    Q_PROPERTY(QString domain MEMBER domain_ NOTIFY shapeChanged)

public:
    Q_INVOKABLE [[nodiscard]] QVariantList domains() const;
    Q_INVOKABLE void set(const QString& name, const QString& domain);

Q_SIGNALS:
    void shapeChanged();

protected:
    void replaced() override;

private:
    QString name_;
    QString domain_;
};

} // namespace befall
