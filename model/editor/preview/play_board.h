#pragma once

#include "model/editor/preview/play_view.h"

namespace befall {

/// The entities that have `x` and `y`. The most numerous kind makes the squares, and the others stand on them.
class PlayBoard : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columns MEMBER columns_ NOTIFY changed)
    Q_PROPERTY(int lines MEMBER lines_ NOTIFY changed)
    /// The fields to colour by, as options.
    Q_PROPERTY(QVariantList colourings MEMBER colourings_ NOTIFY changed)

public:
    using PlayView::PlayView;

    /// `field` is `kind.field`.
    Q_INVOKABLE void colourBy(const QString& field);

protected:
    QList<QVariantMap> describe() override;

private:
    [[nodiscard]] std::optional<Index> colouringOf(const Kind& kind);
    [[nodiscard]] QString colourOf(const Variable& field, Value value, std::pair<double, double> range) const;
    [[nodiscard]] QVariantMap pieceOf(Index entity, std::optional<Index> coloured) const;

    int columns_ = 0;
    int lines_ = 0;
    QVariantList colourings_;
    std::map<std::string, std::string> chosen_;
};

} // namespace befall
