#include "model/editor/forms/thing.h"

#include "model/editor/document/phrases.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/editor/events/selection.h"

namespace befall {

QString Thing::sort() const {
    if (address_.file.empty()) return {};
    if (!address_.pointer.empty()) return qs(address_.parent().key()).chopped(1);
    if (address_.file == headFile) return "project";
    return address_.file.starts_with("events/") ? "event" : "scenario";
}

QVariantList Thing::childRows(const std::string& list) const {
    const Json& node = valueAt(project(), address_);
    const std::vector<Odds> odds = oddsOf(node);
    QVariantList rows;
    for (const Json& child : listIn(node, list)) {
        const auto index = static_cast<std::size_t>(rows.size());
        const Address at = address_.child(list).child(index);
        QVariantMap row = lookOf(project(), at);
        QVariantList shares;
        const std::vector<Odds> below = oddsOf(child);
        // A bar of the known shares alone would pass for the whole.
        const bool areKnown = std::ranges::all_of(below, [](const Odds& one) { return one.share.has_value(); });
        for (std::size_t i = 0; areKnown && i < below.size(); ++i)
            shares.append(QVariantMap{{"share", below[i].share.value_or(0)},
                                      {"tone", lookOf(project(), at.child("outcomes").child(i))["tone"]}});
        row.insert({{"isDefault", member(child, "default") == true}, {"shares", shares}});
        if (list == "outcomes")
            row.insert({{"odds", odds[index].text},
                        {"share", odds[index].share.value_or(0)},
                        {"room", odds[index].room},
                        {"hasChance", member(child, "chance").is_number()}});
        rows.append(row);
    }
    return rows;
}

void Thing::refresh() {
    const FilePtr file = project().find(address_.file);
    const std::optional<JsonError> broken = file ? file->error : std::nullopt;
    const QString error =
        broken ? tr("Line %1: %2").arg(QString::number(broken->line), Phrases::translated(broken->message)) : "";
    QVariantMap facts = lookOf(project(), address_);
    const bool isOutcome = sort() == "outcome" && !valueAt(project(), address_).is_null();
    const Odds odds =
        isOutcome ? oddsOf(valueAt(project(), address_.parent().parent())).at(std::stoul(address_.key())) : Odds{};
    facts.insert({{"sort", file && file->error ? "unreadable" : sort()},
                  {"group", qs(groupOf(address_.file))},
                  {"groupLabel", Wording::fromId(groupOf(address_.file))},
                  {"file", qs(address_.file)},
                  {"address", addressText(address_)},
                  {"path", qs(identityAt(project(), address_).qualifiedId)},
                  {"parent", address_.pointer.empty() ? "" : addressText(address_.parent().parent())},
                  {"error", error},
                  {"odds", odds.text},
                  {"share", odds.share.value_or(-1)},
                  {"room", odds.room},
                  {"choices", childRows("choices")},
                  {"outcomes", childRows("outcomes")}});
    if (std::exchange(facts_, facts) != facts) Q_EMIT changed();
}

void Thing::addChild(const QString& list) { singleton<Selection>().addBranch(address_, list.toStdString()); }

} // namespace befall
