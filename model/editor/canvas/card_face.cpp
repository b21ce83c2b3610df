#include "model/editor/canvas/card_face.h"

#include "model/edit/paths.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

#include <QCache>

namespace befall {
namespace {

/// Shaping its chips' text is most of what a card costs, and every edit lays out all the cards of an event.
double widthOf(const QString& text, const QFont& font) {
    constexpr qsizetype mostKept = 5'000;
    static QCache<std::pair<QString, QString>, double> widths(mostKept);
    const std::pair key(text, font.key());
    if (!widths.contains(key)) widths.insert(key, new double(std::ceil(QFontMetricsF(font).horizontalAdvance(text))));
    return *widths[key];
}

} // namespace

QList<Chip> CardFace::chipsOf(const Json& node) const {
    QList<Chip> chips;
    const auto add = [&](bool applies, const QString& text, const QString& icon = {}) {
        if (applies) chips.append(Chip{text, "plain", icon});
    };
    const auto chipOf = [&](const Json& code) {
        return Wording::conditionChip(document_, typedText(code).toStdString());
    };
    if (const QString status = Wording::status(document_.project(), node); !status.isEmpty())
        chips.append(Chip{status, "accent"});
    for (const Json& param : listIn(node, "params")) chips.append(Chip{qs(idOf(param)), "choice", "variable"});
    for (const Json& role : listIn(node, "cast")) chips.append(Chip{qs(idOf(role)), "choice", "user"});
    for (const Json& condition : listIn(node, "when")) chips.append(chipOf(condition));
    for (const Json& item : listIn(node, "requires"))
        chips.emplace_back(chipOf(item.is_object() ? member(item, "that") : item)).icon = "lock";
    if (const Json& cost = member(node, "cost"); cost.is_object())
        for (const auto& part : cost.items()) chips.append(Wording::priceChip(document_, part.key(), part.value()));
    add(member(node, "fallback") == true, tr("last resort"));
    add(member(node, "secret") == true, tr("secret"), "circle-help");
    int wordings = 0;
    for (const Json& passage : listIn(node, "text")) wordings += static_cast<int>(listIn(passage, "one_of").size());
    add(wordings > 1, tr("%n wording(s)", nullptr, wordings), "message-square");
    add(member(node, "once") == true, tr("only once"), "timer");
    add(node.contains("cooldown") && node["cooldown"] != 0,
        tr("once in %1").arg(Wording::duration(member(node, "cooldown"))), "timer");
    add(member(node, "default") == true, tr("default"));
    add(member(node, "stay") == true, tr("stays open"), "repeat");
    add(member(node, "hidden") == true, tr("hidden"), "eye-off");
    // A `fire` is a wire, unless it leads nowhere.
    for (const Json& effect : listIn(node, "effects")) {
        if (const auto firing = firingIn(effect); !firing || document_.events().fileOf(firing->event).empty())
            chips.append(Wording::effectChip(document_, effect));
        for (const Json& inner : listIn(effect, effect.contains("for") ? "do" : "then"))
            chips.emplace_back(Wording::effectChip(document_, inner)).icon = "corner-down-right";
    }
    const Json& delay = member(node, "delay");
    add(!delay.is_null() && delay != 0, delay == 1 ? tr("next turn") : tr("after %1").arg(Wording::duration(delay)),
        "hourglass");
    return chips;
}

QString CardFace::severityOf(const Address& node) const {
    for (const Finding* finding : document_.compiled().findingsIn(node.file))
        if (ownerOf({finding->file, finding->pointer}) == node) return severityName(*finding);
    return {};
}

CardRow CardFace::of(const Address& node) const {
    constexpr double padding = 10;
    constexpr double chipHeight = 20;
    constexpr double chipGap = 4;
    constexpr double chipMargins = 13;
    constexpr double chipIconWidth = 16;
    const Json& json = valueAt(document_.project(), node);
    QList<Chip> placed;
    QPointF at(padding, headerHeight + padding - 2);
    for (const Chip& chip : chipsOf(json)) {
        if (chip.text.isEmpty()) continue;
        const double natural = widthOf(chip.text, font_) + chipMargins + (chip.icon.isEmpty() ? 0 : chipIconWidth);
        const double chipWidth = std::min(natural, width - (2 * padding));
        if (at.x() + chipWidth > width - padding) at = {padding, at.y() + chipHeight + chipGap};
        placed.append({chip.text, chip.tone, chip.icon, at.x(), at.y(), chipWidth});
        at.rx() += chipWidth + chipGap;
    }
    const Json& chance = member(json, "chance");
    const QString odds = chance.is_number() ? Wording::percent(chance.get<double>()) : tr("varies");
    const double height = footerHeight + (placed.isEmpty() ? headerHeight : at.y() + chipHeight + padding - 2);
    return {lookOf(document_.project(), node),
            severityOf(node),
            node.pointer.empty() && !chance.is_null() ? odds : "",
            placed,
            {0, 0, width, height},
            document_.events().hasOpenComment(node)};
}

} // namespace befall
