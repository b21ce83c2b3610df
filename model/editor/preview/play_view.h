#pragma once

#include "model/editor/document/view.h"
#include "model/editor/preview/preview.h"
#include "runtime/preview/range.h"

namespace befall {

/// A view of the preview's world. It shows it anew whenever that has been played.
class PlayView : public befall::RowsView {
    Q_OBJECT
    QML_ANONYMOUS

public:
    void componentComplete() override;

protected:
    /// Fills the rows. Called only when there is a world.
    virtual void describe() = 0;
    void refresh() override;

    [[nodiscard]] const Preview& preview() const { return *preview_; }
    [[nodiscard]] const World& world() const { return *preview_->world(); }
    [[nodiscard]] const State& state() const { return world().state(); }
    [[nodiscard]] const Node& eventOf(const Node& node) const { return world().rules().event(node.event).node; }
    [[nodiscard]] QString entityId(Index entity) const { return qs(state().entities[entity].id); }
    [[nodiscard]] Formatter format() const { return world().formatter(preview_->languageIndex()); }
    [[nodiscard]] QString say(const Speech& speech) const { return withoutMarkup(wordsOf(speech)); }
    /// For the control Prose.
    [[nodiscard]] QString sayStyled(const Speech& speech) const { return withMarkup(wordsOf(speech)); }
    [[nodiscard]] QString dateText(const Date& date) const;
    [[nodiscard]] QString nameOf(Index entity) const;
    [[nodiscard]] QString labelOf(const Named& named) const;
    [[nodiscard]] QString valueText(const Type& type, Value value) const;
    [[nodiscard]] QString keyText(Place place) const;
    /// With its key, but without whose it is.
    [[nodiscard]] QString labelOf(Place place) const;
    /// `by` is the new value of what is no number.
    [[nodiscard]] Chip changeChip(Place place, Range by) const;
    [[nodiscard]] Chip roleChip(const Local& role, Index entity) const;

private:
    [[nodiscard]] QString wordsOf(const Speech& speech) const;

    Preview* preview_ = nullptr;
};

} // namespace befall
