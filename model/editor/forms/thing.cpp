#include "model/editor/forms/thing.h"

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

QList<ShareOfOutcome> Thing::shares() const {
    constexpr std::size_t mostDrawn = 40;
    const std::vector<Odds> odds = oddsOf(valueAt(project(), address_));
    QList<ShareOfOutcome> shares;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        // A bar of the known shares alone would pass for the whole.
        if (!odds[i].share || odds.size() > mostDrawn) return {};
        shares.append({odds[i].share.value_or(0), lookOf(project(), address_.child("outcomes").child(i)).tone});
    }
    return shares;
}

void Thing::refresh() {
    const FilePtr file = project().find(address_.file);
    const std::optional<JsonError> broken = file ? file->error : std::nullopt;
    const Json& json = valueAt(project(), address_);
    const bool isOutcome = sort() == "outcome" && !json.is_null();
    const Odds odds =
        isOutcome ? oddsOf(valueAt(project(), address_.parent().parent())).at(std::stoul(address_.key())) : Odds{};
    ThingFacts facts{lookOf(project(), address_), broken ? "unreadable" : sort(), qs(groupOf(address_.file)),
                     Wording::fromId(groupOf(address_.file)), qs(address_.file)};
    facts.parent = address_.pointer.empty() ? "" : addressText(address_.parent().parent());
    if (broken) facts.error = tr("Line %1: %2").arg(QString::number(broken->line), Wording::notice(broken->message));
    facts.choiceCount = static_cast<int>(listIn(json, "choices").size());
    facts.outcomeCount = static_cast<int>(listIn(json, "outcomes").size());
    facts.shares = shares();
    facts.isDefault = member(json, "default") == true;
    facts.hasChance = member(json, "chance").is_number();
    facts.odds = odds.text;
    facts.share = odds.share.value_or(-1);
    facts.room = odds.room;
    if (assignIfChanged(facts_, facts)) Q_EMIT changed();
}

void Thing::addChild(const QString& list) { singleton<Selection>().addBranch(address_, list.toStdString()); }

} // namespace befall
