#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"

namespace befall {

/// What the World screen lists: the project, then variables, pools, scenarios, formulas, enums and kinds.
class WorldList : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)

public:
    using View::View;

    Q_INVOKABLE void add(const QString& section);
    Q_INVOKABLE void addCalendar();
    /// Moves a variable or a pool, and the selection with it.
    Q_INVOKABLE void moveSelected(int by);
    [[nodiscard]] Rows* rows() { return &rows_; }

protected:
    void refresh() override;

private:
    [[nodiscard]] QVariantMap rowOf(const Address& address, const QString& icon) const;

    Rows rows_{this};
};

} // namespace befall
