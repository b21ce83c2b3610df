#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"
#include "model/editor/preview/preview.h"

namespace befall {

/// A view of the preview's world. It shows it anew whenever that has been played.
class PlayView : public befall::View {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)

public:
    using View::View;
    void componentComplete() override;
    [[nodiscard]] Rows* rows() { return &rows_; }

Q_SIGNALS:
    void changed();

protected:
    /// Called only when there is a world.
    virtual QList<QVariantMap> describe() = 0;
    void refresh() override;

    [[nodiscard]] const Preview& preview() const { return *preview_; }
    [[nodiscard]] const World& world() const { return *preview_->world(); }
    [[nodiscard]] Formatter format() const { return world().formatter(preview_->languageIndex()); }
    [[nodiscard]] QString say(const Speech& speech) const;
    [[nodiscard]] QString dateText(const Date& date) const;
    [[nodiscard]] QString nameOf(Index entity) const;
    [[nodiscard]] QString labelOf(const Named& named) const;
    [[nodiscard]] QString valueText(const Type& type, Value value) const;
    /// The picture of the node, else of its event.
    [[nodiscard]] QUrl pictureOf(const Node& node) const;
    [[nodiscard]] QVariantMap roleChip(const Local& role, Index entity) const;

private:
    Preview* preview_ = nullptr;
    Rows rows_{this};
};

} // namespace befall
