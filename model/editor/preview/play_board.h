#pragma once

#include "model/editor/preview/play_view.h"

#include <QPointF>

namespace befall {

struct BoardPiece {
    BEFALL_ROW(BoardPiece, boardPiece)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, letter)
    BEFALL_PROPERTY(QString, about)
    BEFALL_PROPERTY(QString, colour)
    BEFALL_PROPERTY(QPointF, at)
    BEFALL_PROPERTY(bool, isSquare)
};

/// The entities that have `x` and `y`. The most numerous kind makes the squares, and the others stand on them.
class PlayBoard : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columns MEMBER columns_ NOTIFY changed)
    Q_PROPERTY(int lines MEMBER lines_ NOTIFY changed)
    /// The fields to colour by, as options.
    Q_PROPERTY(QVariantList colourings MEMBER colourings_ NOTIFY changed)

public:
    /// `field` is `kind.field`.
    Q_INVOKABLE void colourBy(const QString& field);

protected:
    void describe() override;

private:
    [[nodiscard]] std::optional<Index> colouringOf(const Kind& kind);
    [[nodiscard]] QString colourOf(const Variable& field, Value value, std::pair<double, double> range) const;
    [[nodiscard]] BoardPiece pieceOf(Index entity, std::optional<Index> coloured) const;

    int columns_ = 0;
    int lines_ = 0;
    QVariantList colourings_;
    std::map<std::string, std::string> chosen_;
};

} // namespace befall
