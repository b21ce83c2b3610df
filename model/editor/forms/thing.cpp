#include "model/editor/forms/thing.h"

#include "model/edit/creation.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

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
        for (std::size_t i = 0; i < below.size(); ++i)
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

QVariantList Thing::findUses() const {
    const Identity identity = identityAt(project(), address_);
    QVariantList uses;
    QSet<QString> listed;
    for (const auto& [file, use] : mentionsOf(compiled(), identity)) {
        if (address_.pointer.empty() && file == address_.file) continue;
        QString how = tr("reads");
        if (use->access == Access::Fire)
            how = tr("starts");
        else if (use->access == Access::Write)
            how = identity.subject == Subject::Path ? tr("cancels") : tr("writes");
        else if (!use->argument.empty())
            how = tr("shows");
        else if (identity.subject == Subject::Pool)
            how = tr("is in it");
        const Address at{file, use->pointer};
        const QString place = Wording::place(document(), at);
        if (listed.contains(how + place)) continue;
        listed.insert(how + place);
        uses.append(QVariantMap{
            {"address", addressText(at)}, {"place", place}, {"how", how}, {"writes", use->access != Access::Read}});
    }
    return uses;
}

void Thing::refresh() {
    const FilePtr file = project().find(address_.file);
    const std::optional<JsonError> broken = file ? file->error : std::nullopt;
    const QString error = broken ? tr("Line %1: %2").arg(QString::number(broken->line), qs(broken->message)) : "";
    QVariantMap facts = lookOf(project(), address_);
    const bool isOutcome = sort() == "outcome" && !valueAt(project(), address_).is_null();
    const Odds odds =
        isOutcome ? oddsOf(valueAt(project(), address_.parent().parent())).at(std::stoul(address_.key())) : Odds{};
    facts.insert({{"sort", file && file->error ? "unreadable" : sort()},
                  {"group", qs(groupOf(address_.file))},
                  {"groupLabel", Wording::fromId(groupOf(address_.file))},
                  {"file", qs(address_.file)},
                  {"path", qs(identityAt(project(), address_).qualifiedId)},
                  {"parent", address_.pointer.empty() ? "" : addressText(address_.parent().parent())},
                  {"error", error},
                  {"odds", odds.text},
                  {"share", odds.share.value_or(0)},
                  {"room", odds.room},
                  {"choices", childRows("choices")},
                  {"outcomes", childRows("outcomes")}});
    const QVariantList uses = findUses();
    if (facts == facts_ && uses == uses_) return;
    facts_ = facts;
    uses_ = uses;
    Q_EMIT changed();
}

void Thing::addChild(const QString& list) {
    const bool isChoice = list == "choices";
    const Json& node = valueAt(project(), address_);
    const std::string words = (isChoice ? tr("New choice") : tr("New outcome")).toStdString();
    Json child = {{"id", idFromWords(words, "untitled")}, {isChoice ? "label" : "title", words}};
    if (!isChoice) {
        // It takes half of what no chance has claimed, unless it is the one that takes the rest.
        const Json& others = listIn(node, "outcomes");
        double free = 100;
        for (const Json& other : others)
            free -= member(other, "chance").is_number() ? member(other, "chance").get<double>() : 0;
        if (std::ranges::any_of(others, [](const Json& other) { return other.contains("weight"); }))
            child["weight"] = 1;
        else if (std::ranges::any_of(
                     others, [](const Json& other) { return !other.contains("chance") && !other.contains("when"); }))
            child["chance"] = jsonNumber(std::floor(std::max(0.0, free) / 2));
    }
    Address added;
    document().apply(isChoice ? tr("Add choice") : tr("Add outcome"), {}, [&](Document::Draft& draft) {
        added = addNamed(draft.project, compiled(), address_.child(list.toStdString()), child);
        draft.focus = Navigation::focusOn(draft.focus, added);
    });
    singleton<Navigation>().reveal(addressText(added.child(isChoice ? "label" : "title")));
}

void Thing::remove() {
    const Address removed = address_;
    if (removed.file.empty() || removed == Address{headFile, ""}) return;
    document().apply(tr("Delete %1").arg(facts_["title"].toString()), {}, [&](Document::Draft& draft) {
        removeThing(draft.project, removed);
        if (!removed.file.starts_with("events/")) {
            if (draft.focus.thing == removed) draft.focus.thing = {headFile, ""};
        } else if (!removed.pointer.empty()) {
            draft.focus.node = removed.parent().parent();
        } else if (const auto events = draft.project.filesIn("events"); !events.empty()) {
            const auto next = std::ranges::lower_bound(events, removed.file);
            draft.focus.node = {next == events.end() ? events.back() : *next, ""};
        }
    });
}

void Thing::duplicate() {
    if (address_.file == headFile || project().json(address_.file).is_null()) return;
    document().apply(tr("Duplicate"), {}, [&](Document::Draft& draft) {
        draft.focus = Navigation::focusOn(draft.focus, duplicateFile(draft.project, compiled(), address_.file));
    });
}

void Thing::moveToGroup(const QString& group) {
    const std::string typed = group.toStdString();
    const bool exists = std::ranges::any_of(project().filesIn("events"),
                                            [&](const std::string& path) { return groupOf(path) == typed; });
    document().apply(tr("Move to group"), {}, [&](Document::Draft& draft) {
        if (const auto moved = befall::moveToGroup(draft.project, address_.file, exists ? typed : groupFolder(typed)))
            draft.focus.node.file = moved->file;
    });
}

} // namespace befall
