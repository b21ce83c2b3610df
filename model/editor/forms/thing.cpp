#include "model/editor/forms/thing.h"

#include "model/edit/branches.h"
#include "model/edit/paths.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/editor/events/selection.h"

namespace befall {

QString Thing::sort() const {
    if (address_.file.empty()) return {};
    if (address_.parent().key() == "properties") return "property";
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
    if (facts.sort == "text") facts.title = Wording::fromId(idOf(json));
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
    const Json& top = project().json(address_.file);
    facts.status = Wording::status(project(), top).isEmpty() ? "ready" : qs(stringIn(top, "status"));
    if (const std::string path = stringIn(json, "goto"); !path.empty()) {
        const Address target = nodeAt(project(), address_.file, path);
        facts.jump = pathOf(project(), target) == path ? Wording::title(valueAt(project(), target)) : qs(path);
    }
    for (const Json& pool : member(json, "pool")) facts.pools.append(typedText(pool));
    if (assignIfChanged(facts_, facts)) Q_EMIT changed();
}

QVariantList Thing::jumpTargets() const {
    QVariantList options = {option("", tr("Nowhere: it ends here"), {}, "x")};
    const std::function<void(const Address&)> add = [&](const Address& node) {
        const bool isAbove = isWithin(address_, node);
        if (node != address_)
            options.append(option(qs(pathOf(project(), node)), Wording::title(valueAt(project(), node)),
                                  isAbove ? tr("back to it") : "", isAbove ? "undo-2" : lookOf(project(), node).icon));
        for (const char* list : {"choices", "outcomes"})
            for (std::size_t i = 0; i < listIn(valueAt(project(), node), list).size(); ++i)
                add(node.child(list).child(i));
    };
    add({address_.file, ""});
    return options;
}

void Thing::setPool(int position, const QString& id) {
    QStringList pools = facts_.pools;
    pools.resize(std::max<qsizetype>(pools.size(), position + 1));
    pools[position] = id;
    pools.removeAll("");
    pools.removeDuplicates();
    const Json list = jsonFrom(pools);
    document().apply(tr("Change pool"), {}, [&](Document::Draft& draft) {
        setValue(draft.project, address_.child("pool"), list.size() > 1 ? list : valueAt(list, "/0"));
    });
}

void Thing::addChild(const QString& list) { singleton<Selection>().addBranch(address_, list.toStdString()); }

} // namespace befall
