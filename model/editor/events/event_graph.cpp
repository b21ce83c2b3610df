#include "model/editor/events/event_graph.h"

#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

#include <QFontMetricsF>

namespace befall {
namespace {

constexpr double cardWidth = 208;
constexpr double headerHeight = 34;
constexpr double padding = 10;
constexpr double chipHeight = 20;
constexpr double chipGap = 4;
constexpr double chipMargins = 13;
constexpr double chipIconWidth = 16;
constexpr double columnGap = 76;
constexpr double rowGap = 18;

QString durationText(const Json& duration) {
    return duration.is_number() ? Wording::turns(static_cast<int>(std::clamp(duration.get<double>(), -1e9, 1e9)))
                                : typedText(duration);
}

} // namespace

QVariantList EventGraph::gateChips(const Json& node) const {
    QVariantList chips;
    const auto add = [&](bool applies, const QString& text, const QString& icon = {}) {
        if (applies) chips.append(Wording::chip(text, "plain", icon));
    };
    for (const Json& role : listIn(node, "cast")) chips.append(Wording::chip(qs(idOf(role)), "choice", "user"));
    for (const Json& condition : listIn(node, "when"))
        chips.append(Wording::conditionChip(document(), typedText(condition).toStdString()));
    for (const Json& item : listIn(node, "requires")) {
        QVariantMap chip =
            Wording::conditionChip(document(), typedText(item.is_object() ? member(item, "that") : item).toStdString());
        chip["icon"] = "lock";
        chips.append(chip);
    }
    add(member(node, "once") == true, tr("only once"), "timer");
    add(node.contains("cooldown"), tr("once in %1").arg(durationText(member(node, "cooldown"))), "timer");
    add(member(node, "default") == true, tr("default"));
    add(member(node, "stay") == true, tr("stays open"), "repeat");
    add(member(node, "hidden") == true, tr("hidden"), "eye-off");
    return chips;
}

std::optional<EventGraph::Card> EventGraph::followUp(const Address& effect) const {
    const std::string source = typedText(valueAt(project(), effect)).toStdString();
    try {
        const StatementSyntax statement = parseStatement(source);
        const auto target = schema().events.find(statement.name.text);
        if (statement.verb != Verb::Fire || !target) return std::nullopt;
        const auto spelling = [&](const Syntax& part) {
            return qs(
                source.substr(static_cast<std::size_t>(part.begin), static_cast<std::size_t>(part.end - part.begin)));
        };
        Card card;
        card.row = lookOf(project(), {compiled().eventFiles[*target], ""});
        card.row.insert({{"key", qs(effect.pointer)},
                         {"icon", "arrow-up-right"},
                         {"tone", "link"},
                         {"isLink", true},
                         {"note", ""},
                         {"severity", ""}});
        QVariantList chips = {Wording::chip(
            statement.duration ? tr("in %1").arg(spelling(*statement.duration)) : tr("at once"), "plain", "hourglass")};
        if (statement.condition)
            chips.append(Wording::conditionChip(document(), spelling(*statement.condition).toStdString()));
        measure(card, chips);
        return card;
    } catch (const CodeError&) {
        return std::nullopt;
    }
}

EventGraph::Card EventGraph::cardOf(const Address& node) const {
    const Json& json = valueAt(project(), node);
    Card card;
    card.row = lookOf(project(), node);
    QString severity;
    for (const Finding& finding : compiled().findings) {
        const std::string rest = finding.file == node.file && finding.pointer.starts_with(node.pointer)
                                     ? finding.pointer.substr(node.pointer.size())
                                     : "-";
        const bool isOwn = (rest.empty() || rest.starts_with('/')) && !rest.starts_with("/choices/") &&
                           !rest.starts_with("/outcomes/");
        if (isOwn && severity.isEmpty()) severity = finding.severity == Severity::Error ? "error" : "warning";
    }
    const Json& chance = member(json, "chance");
    const QString note =
        chance.is_string() ? tr("varies") : Wording::percent(chance.is_number() ? chance.get<double>() : 100);
    card.row.insert({{"key", qs(node.pointer)},
                     {"isLink", false},
                     {"severity", severity},
                     {"note", node.pointer.empty() ? note : ""}});

    const std::vector<Odds> odds = oddsOf(json);
    for (const char* list : {"outcomes", "choices"}) {
        for (std::size_t i = 0; i < listIn(json, list).size(); ++i) {
            card.children.push_back(cardOf(node.child(list).child(i)));
            if (list == std::string_view("outcomes")) card.children.back().wireText = odds[i].text;
        }
    }
    QVariantList chips = gateChips(json);
    for (std::size_t i = 0; i < listIn(json, "effects").size(); ++i) {
        if (auto link = followUp(node.child("effects").child(i)))
            card.children.push_back(std::move(*link));
        else
            chips.append(Wording::effectChip(document(), typedText(json["effects"][i]).toStdString()));
    }
    if (const Json& delay = member(json, "delay"); !delay.is_null() && delay != 0)
        chips.append(Wording::chip(delay == 1 ? tr("next turn") : tr("after %1").arg(durationText(delay)), "plain",
                                   "hourglass"));
    measure(card, chips);
    return card;
}

void EventGraph::measure(Card& card, const QVariantList& chips) const {
    const QFontMetricsF metrics(chipFont_);
    QVariantList placed;
    QPointF at(padding, headerHeight + padding - 2);
    for (const QVariant& one : chips) {
        QVariantMap chip = one.toMap();
        if (chip["text"].toString().isEmpty()) continue;
        const double natural = std::ceil(metrics.horizontalAdvance(chip["text"].toString())) + chipMargins +
                               (chip["icon"].toString().isEmpty() ? 0 : chipIconWidth);
        const double width = std::min(natural, cardWidth - (2 * padding));
        if (at.x() + width > cardWidth - padding) at = {padding, at.y() + chipHeight + chipGap};
        chip.insert({{"x", at.x()}, {"y", at.y()}, {"width", width}});
        placed.append(chip);
        at.rx() += width + chipGap;
    }
    card.row["chips"] = placed;
    card.height = placed.isEmpty() ? headerHeight : at.y() + chipHeight + padding - 2;
    double below = -rowGap;
    for (const Card& child : card.children) below += child.treeHeight + rowGap;
    card.treeHeight = std::max(card.height, below);
}

QPointF EventGraph::place(Card& card, QPointF corner, QList<QVariantMap>& rows) {
    const double middle = corner.y() + (card.treeHeight / 2);
    card.row.insert({{"x", corner.x()},
                     {"y", std::round(middle - (card.height / 2))},
                     {"width", cardWidth},
                     {"height", card.height}});
    rows.append(card.row);
    size_ = size_.expandedTo({corner.x() + cardWidth, corner.y() + card.treeHeight});
    double top = middle + (rowGap / 2);
    for (const Card& child : card.children) top -= (child.treeHeight + rowGap) / 2;
    for (Card& child : card.children) {
        const QPointF to = place(child, {corner.x() + cardWidth + columnGap, top}, rows);
        const QString tone = child.row["tone"].toString();
        wires_.append(QVariantMap{{"from", QPointF(corner.x() + cardWidth, middle)},
                                  {"to", to},
                                  {"tone", tone == "choice" ? "plain" : tone},
                                  {"text", child.wireText},
                                  {"dashed", tone == "link"}});
        top += child.treeHeight + rowGap;
    }
    return {corner.x(), middle};
}

void EventGraph::refresh() {
    QList<QVariantMap> rows;
    wires_.clear();
    size_ = {0, 0};
    if (project().find(file_)) {
        Card root = cardOf({file_, ""});
        place(root, {0, 0}, rows);
    }
    cards_.assign(rows);
    Q_EMIT changed();
}

} // namespace befall
