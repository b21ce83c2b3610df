#include "model/editor/canvas/card_face.h"

#include "model/edit/paths.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/text/message.h"
#include "model/words/prose.h"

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

/// The first passage or wording.
QString openingOf(const Json& text, const CodeWords& words) {
    if (text.is_string()) return withoutEmphasis(qs(plainProse(text.get<std::string>(), words))).simplified();
    if (!text.is_array() || text.empty()) return {};
    return openingOf(member(text[0], listIn(text[0], "one_of").empty() ? "text" : "one_of"), words);
}

QSizeF sizeOf(const QString& prose, const QFont& font, double width) {
    constexpr int mostLines = 8;
    if (prose.isEmpty()) return {0, 0};
    const QFontMetricsF metrics(font);
    const double height = metrics.boundingRect({0, 0, width - 2, 0}, Qt::TextWordWrap, prose).height();
    return {width,
            std::min<double>(mostLines, std::round(height / metrics.lineSpacing())) * std::ceil(metrics.lineSpacing())};
}

} // namespace

QList<Chip> CardFace::chipsOf(const Json& node, bool withLinks) const {
    QList<Chip> chips;
    const auto add = [&](const char* key, bool applies, const QString& text, const QString& icon = {}) {
        if (applies) chips.append({.text = text, .tone = "plain", .icon = icon, .field = QString('/') + key});
    };
    const auto addEach = [&](const std::string& key, const std::function<Chip(const Json&)>& chipOf) {
        for (std::size_t i = 0; i < listIn(node, key).size(); ++i)
            chips.emplace_back(chipOf(node[key][i])).field = qs(childPointer('/' + key, i));
    };
    const auto conditionOf = [&](const Json& code) { return Wording::conditionChip(document_, sourceOf(code)); };
    if (const QString status = Wording::status(document_.project(), node); !status.isEmpty())
        chips.append(Chip{status, "accent"});
    addEach("params", [](const Json& param) { return Chip{qs(idOf(param)), "choice", "variable"}; });
    addEach("cast", [](const Json& role) { return Chip{qs(idOf(role)), "choice", "user"}; });
    addEach("when", conditionOf);
    addEach("requires", [&](const Json& item) {
        return Chip{conditionOf(item.is_object() ? member(item, "that") : item).text, "plain", "lock"};
    });
    if (const Json& cost = member(node, "cost"); cost.is_object())
        for (const auto& part : cost.items())
            chips.emplace_back(Wording::priceChip(document_, part.key(), part.value())).field =
                qs(childPointer("/cost", part.key()));
    add("fallback", member(node, "fallback") == true, tr("last resort"));
    add("secret", member(node, "secret") == true, tr("secret"), "circle-help");
    int wordings = 0;
    for (const Json& passage : listIn(node, "text")) wordings += static_cast<int>(listIn(passage, "one_of").size());
    add("text", wordings > 1 && !withLinks, tr("%n wording(s)", nullptr, wordings), "message-square");
    add("once", member(node, "once") == true, tr("only once"), "timer");
    add("cooldown", node.contains("cooldown") && node["cooldown"] != 0,
        tr("once in %1").arg(Wording::duration(member(node, "cooldown"))), "timer");
    add("default", member(node, "default") == true, tr("default"));
    add("stay", member(node, "stay") == true, tr("stays open"), "repeat");
    add("hidden", member(node, "hidden") == true, tr("hidden"), "eye-off");
    for (std::size_t i = 0; i < listIn(node, "effects").size(); ++i) {
        const Json& effect = node["effects"][i];
        const qsizetype first = chips.size();
        // A `fire` is a wire, unless it leads nowhere.
        if (const auto firing = firingIn(effect);
            withLinks || !firing || document_.events().fileOf(firing->event).empty())
            chips.append(Wording::effectChip(document_, effect));
        for (const Json& inner : listIn(effect, effect.contains("for") ? "do" : "then"))
            chips.emplace_back(Wording::effectChip(document_, inner)).icon = "corner-down-right";
        for (qsizetype own = first; own < chips.size(); ++own) chips[own].field = qs(childPointer("/effects", i));
    }
    const Json& delay = member(node, "delay");
    add("delay", !delay.is_null() && delay != 0,
        delay == 1 ? tr("next turn") : tr("after %1").arg(Wording::duration(delay)), "hourglass");
    if (withLinks && node.contains("goto"))
        chips.append({.text = qs(Wording::codeWords(document_).title(stringIn(node, "goto"))).section(" › ", -1),
                      .tone = "link",
                      .icon = "undo-2",
                      .field = "/goto"});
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
    const QString prose = style_.showsProse ? openingOf(member(json, "text"), Wording::codeWords(document_)) : "";
    const QRectF proseRect(at, sizeOf(prose, style_.font, width - (2 * padding)));
    if (!prose.isEmpty()) at.ry() += proseRect.height() + chipGap + 2;
    for (const Chip& chip : chipsOf(json)) {
        if (chip.text.isEmpty()) continue;
        const double natural =
            widthOf(chip.text, style_.font) + chipMargins + (chip.icon.isEmpty() ? 0 : chipIconWidth);
        const double chipWidth = std::min(natural, width - (2 * padding));
        if (at.x() + chipWidth > width - padding) at = {padding, at.y() + chipHeight + chipGap};
        placed.append({chip.text, chip.tone, chip.icon, at.x(), at.y(), chipWidth});
        at.rx() += chipWidth + chipGap;
    }
    const Json& chance = member(json, "chance");
    const QString odds = chance.is_number() ? Wording::percent(chance.get<double>()) : tr("varies");
    const double bareHeight = prose.isEmpty() ? headerHeight : at.y();
    const double height = footerHeight + (!placed.isEmpty() ? at.y() + chipHeight + padding - 2 : bareHeight);
    return {lookOf(document_.project(), node),
            severityOf(node),
            node.pointer.empty() && !chance.is_null() ? odds : "",
            placed,
            {0, 0, width, height},
            document_.events().hasOpenComment(node),
            prose,
            proseRect};
}

} // namespace befall
