#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// What the World screen lists: the project, then variables, pools, scenarios, formulas, enums and kinds.
class WorldList : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE void add(const QString& section);
    /// See calendarOf.
    Q_INVOKABLE void setCalendar(const QString& preset);
    /// Moves a variable or a pool, and the selection with it.
    Q_INVOKABLE void moveSelected(int by);

protected:
    void refresh() override;

private:
    [[nodiscard]] OutlineItem rowOf(const Address& address, const QString& icon) const;
};

} // namespace befall
