#pragma once

#include "model/edit/loop_shape.h"
#include "model/editor/forms/field.h"

namespace befall {

/// The `for` of a block, the `pick` in an effect, or the alternatives of a condition, as a name, a picker and a list of
/// conditions.
class LoopHead : public befall::Field {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name READ name NOTIFY shapeChanged)
    /// Empty if the pickers cannot show it.
    Q_PROPERTY(QString domain READ domain NOTIFY shapeChanged)
    Q_PROPERTY(int conditionCount READ conditionCount NOTIFY shapeChanged)

public:
    Q_INVOKABLE [[nodiscard]] QVariantList domains() const;
    Q_INVOKABLE void setName(const QString& name) { renameLocal(address().parent(), loop_.name, name); }
    Q_INVOKABLE void setDomain(const QString& domain);
    Q_INVOKABLE void addCondition();
    Q_INVOKABLE void removeCondition(int position);

    [[nodiscard]] QString name() const { return qs(loop_.name); }
    [[nodiscard]] QString domain() const { return qs(loop_.domain); }
    [[nodiscard]] int conditionCount() const { return static_cast<int>(loop_.conditions.size()); }

Q_SIGNALS:
    void shapeChanged();

protected:
    void replaced() override;

private:
    LoopShape loop_;
};

} // namespace befall
