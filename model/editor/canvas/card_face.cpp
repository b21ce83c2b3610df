#include "model/editor/canvas/card_face.h"

#include "model/edit/paths.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

namespace befall {

QVariantList CardFace::chipsOf(const Json& node) const {
    QVariantList chips;
    const auto add = [&](bool applies, const QString& text, const QString& icon = {}) {
        if (applies) chips.append(Wording::chip(text, "plain", icon));
    };
    for (const Json& role : listIn(node, "cast")) chips.append(Wording::chip(qs(idOf(role)), "choice", "user"));
    for (const Json& condition : listIn(node, "when"))
        chips.append(Wording::conditionChip(document_, typedText(condition).toStdString()));
    for (const Json& item : listIn(node, "requires")) {
        QVariantMap chip =
            Wording::conditionChip(document_, typedText(item.is_object() ? member(item, "that") : item).toStdString());
        chip["icon"] = "lock";
        chips.append(chip);
    }
    add(member(node, "once") == true, tr("only once"), "timer");
    add(node.contains("cooldown"), tr("once in %1").arg(Wording::duration(member(node, "cooldown"))), "timer");
    add(member(node, "default") == true, tr("default"));
    add(member(node, "stay") == true, tr("stays open"), "repeat");
    add(member(node, "hidden") == true, tr("hidden"), "eye-off");
    // A `fire` is a wire, unless it leads nowhere.
    for (const Json& effect : listIn(node, "effects"))
        if (const auto firing = firingIn(effect); !firing || document_.events().fileOf(firing->event).empty())
            chips.append(Wording::effectChip(document_, typedText(effect).toStdString()));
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

QVariantMap CardFace::of(const Address& node) const {
    constexpr double padding = 10;
    constexpr double chipHeight = 20;
    constexpr double chipGap = 4;
    constexpr double chipMargins = 13;
    constexpr double chipIconWidth = 16;
    const Json& json = valueAt(document_.project(), node);
    QVariantList placed;
    QPointF at(padding, headerHeight + padding - 2);
    for (const QVariant& one : chipsOf(json)) {
        QVariantMap chip = one.toMap();
        if (chip["text"].toString().isEmpty()) continue;
        const double natural = std::ceil(metrics_.horizontalAdvance(chip["text"].toString())) + chipMargins +
                               (chip["icon"].toString().isEmpty() ? 0 : chipIconWidth);
        const double chipWidth = std::min(natural, width - (2 * padding));
        if (at.x() + chipWidth > width - padding) at = {padding, at.y() + chipHeight + chipGap};
        chip.insert({{"x", at.x()}, {"y", at.y()}, {"width", chipWidth}});
        placed.append(chip);
        at.rx() += chipWidth + chipGap;
    }
    const Json& chance = member(json, "chance");
    const QString odds = chance.is_number() ? Wording::percent(chance.get<double>()) : tr("varies");
    QVariantMap face = lookOf(document_.project(), node);
    face.insert({{"severity", severityOf(node)},
                 {"note", node.pointer.empty() && !chance.is_null() ? odds : ""},
                 {"chips", placed},
                 {"height", footerHeight + (placed.isEmpty() ? headerHeight : at.y() + chipHeight + padding - 2)}});
    return face;
}

} // namespace befall
