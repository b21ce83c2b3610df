#include "model/editor/preview/play_board.h"

#include "model/editor/document/wording.h"

#include <QColor>
#include <QRectF>

namespace befall {

void PlayBoard::colourBy(const QString& field) {
    chosen_[field.section('.', 0, 0).toStdString()] = field.section('.', 1).toStdString();
    refresh();
}

std::optional<Index> PlayBoard::colouringOf(const Kind& kind) {
    std::optional<Index> slot = kind.fields.find(chosen_[kind.id]);
    for (Index i = 0; i < kind.fields.size() && !slot; ++i)
        if (kind.fields[i].type.is(Type::Base::Enum)) slot = i;
    for (Index i = 0; i < kind.fields.size(); ++i)
        colourings_.append(option(qs(kind.id + '.' + kind.fields[i].id),
                                  Wording::fromId(kind.id) + " › " + labelOf(kind.fields[i]), {},
                                  slot == i ? "square-check" : "square"));
    return slot;
}

QString PlayBoard::colourOf(const Variable& field, Value value, std::pair<double, double> range) const {
    if (field.type.is(Type::Base::Enum))
        if (const QColor own(qs(stringIn(world().schema().enums[field.type.of].values[indexOf(value)].data, "color")));
            own.isValid())
            return own.name();
    if (field.type.isNumeric()) {
        const double share = range.second > range.first ? (value - range.first) / (range.second - range.first) : 0.5;
        return QColor::fromHslF(0.11F, 0.6F, static_cast<float>(0.18 + (share * 0.5))).name();
    }
    constexpr double goldenTurn = 0.381966; // keeps any number of hues apart
    return QColor::fromHslF(static_cast<float>(std::fmod(0.58 + (value * goldenTurn), 1)), 0.45F, 0.45F).name();
}

BoardPiece PlayBoard::pieceOf(Index entity, std::optional<Index> coloured) const {
    const Table<Variable>& fields = state().variablesOf(world().schema(), entity);
    QStringList lines = {nameOf(entity)};
    QString letter;
    for (Index slot = 0; slot < fields.size(); ++slot) {
        if (fields[slot].keys) continue;
        const QString value = valueText(fields[slot].type, state().at({entity, slot}));
        lines.append(labelOf(fields[slot]) + ": " + value);
        if (letter.isEmpty() && slot != coloured && fields[slot].type.is(Type::Base::Enum))
            letter = value.left(1).toUpper();
    }
    return {.key = entityId(entity),
            .letter = letter.isEmpty() ? lines[0].left(1).toUpper() : letter,
            .about = lines.join('\n'),
            .colour = "#5b6472"};
}

void PlayBoard::describe() {
    const Table<Kind>& kinds = world().schema().kinds;
    const auto coordinate = [&](Index kind, const char* name) {
        const auto slot = kinds[kind].fields.find(name);
        return slot && kinds[kind].fields[*slot].type.isNumeric() ? *slot : noIndex;
    };
    std::vector<Index> placed;
    for (Index kind = 0; kind < kinds.size(); ++kind)
        if (coordinate(kind, "x") != noIndex && coordinate(kind, "y") != noIndex && !state().living[kind].empty())
            placed.push_back(kind);
    std::ranges::stable_sort(placed, std::greater(), [&](Index kind) { return state().living[kind].size(); });

    constexpr std::size_t mostOfAKind = 2500;
    colourings_.clear();
    QList<BoardPiece> shown;
    QRectF bounds;
    for (const Index kind : placed) {
        const auto living = std::span(state().living[kind]).first(std::min(state().living[kind].size(), mostOfAKind));
        const auto coloured = colouringOf(kinds[kind]);
        const auto valueOf = [&](Index entity) { return coloured ? state().at({entity, *coloured}) : 0; };
        const auto [lowest, highest] = std::ranges::minmax(living, {}, valueOf);
        for (const Index entity : living) {
            const QPointF at(state().at({entity, coordinate(kind, "x")}), state().at({entity, coordinate(kind, "y")}));
            bounds |= QRectF(at, QSizeF(1, 1));
            BoardPiece row = pieceOf(entity, coloured);
            row.at = at;
            row.isSquare = kind == placed.front();
            if (coloured)
                row.colour =
                    colourOf(kinds[kind].fields[*coloured], valueOf(entity), {valueOf(lowest), valueOf(highest)});
            shown.append(row);
        }
    }
    for (BoardPiece& row : shown) row.at -= bounds.topLeft();
    columns_ = static_cast<int>(std::min(std::ceil(bounds.width()), 1e6));
    lines_ = static_cast<int>(std::min(std::ceil(bounds.height()), 1e6));
    rows()->assign(shown);
}

} // namespace befall
