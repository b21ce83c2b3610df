#include "model/editor/events/event_list.h"

#include "model/edit/creation.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

namespace befall {

QVariantList EventList::templates() {
    return {option("plain", tr("Plain"), tr("something happens"), "dice-5"),
            option("outcomes", tr("Success or failure"), tr("chance decides"), "percent"),
            option("choices", tr("Yes or no"), tr("the player decides"), "split"),
            option("chain", tr("Chain"), tr("one leads to another"), "arrow-up-right")};
}

Json EventList::fromTemplate(const QString& templateId) {
    const auto words = [](const QString& text) { return text.toStdString(); };
    Json event = {{"title", words(tr("New event"))}, {"cooldown", 4}};
    if (templateId == "outcomes")
        event["outcomes"] = {{{"id", "success"}, {"title", words(tr("Success"))}, {"tone", "good"}, {"chance", 50}},
                             {{"id", "failure"}, {"title", words(tr("Failure"))}, {"tone", "bad"}}};
    if (templateId == "choices")
        event["choices"] = {{{"id", "yes"}, {"label", words(tr("Yes"))}},
                            {{"id", "no"}, {"label", words(tr("No"))}, {"default", true}}};
    return event;
}

void EventList::add(const QString& templateId) {
    const std::string selected = document().focus().node.file;
    const std::string group = groupOf(selected);
    const std::string folder = group.empty() ? "events" : "events/" + group;
    collapsed_.remove(qs(group));
    filter_.clear();
    Address added;
    document().apply(tr("New event"), {}, [&](Document::Draft& draft) {
        const auto addEvent = [&](const Json& event) {
            return addFile(draft.project, compiled(), folder, idFromWords(stringIn(event, "title"), "untitled"), event);
        };
        Json event = fromTemplate(templateId);
        event["pool"] = poolForNewEvent(draft.project, compiled(), stringIn(project().json(selected), "pool"),
                                        event.contains("choices"));
        if (templateId == "chain")
            event["effects"] = {"fire " + stemOf(addEvent({{"title", tr("What follows").toStdString()}}).file) +
                                " in 2 turns"};
        added = addEvent(event);
        draft.focus = Navigation::focusOn(draft.focus, added);
    });
    singleton<Navigation>().reveal(addressText(added.child("title")));
}

void EventList::toggleGroup(const QString& group) {
    if (!collapsed_.remove(group)) collapsed_.insert(group);
    refresh();
}

void EventList::step(int by) {
    auto& navigation = singleton<Navigation>();
    for (int row = rows_.indexOfKey(navigation.eventAddress()) + by; row >= 0 && row < rows_.count(); row += by) {
        if (rows_.at(row)["isGroup"].toBool()) continue;
        navigation.select(rows_.at(row)["address"].toString());
        return;
    }
}

bool EventList::matches(const std::string& path) const {
    if (filter_.trimmed().isEmpty()) return true;
    const Json& json = project().json(path);
    QString words = qs(groupOf(path) + ' ' + stemOf(path) + ' ' + stringIn(json, "pool"));
    for (const Json& tag : listIn(json, "tags")) words += ' ' + typedText(tag);
    if (const Unit* unit = compiled().unit(path))
        for (const SourceText& text : unit->texts) words += ' ' + qs(text.text);
    return std::ranges::all_of(filter_.split(' '),
                               [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
}

void EventList::refresh() {
    std::map<std::string, QString> severities;
    for (const Finding& finding : compiled().findings)
        severities.try_emplace(finding.file, finding.severity == Severity::Error ? "error" : "warning");
    std::map<std::string, std::multimap<QString, QVariantMap>> groups;
    for (const std::string& path : project().filesIn("events")) {
        if (!matches(path)) continue;
        QVariantMap row = lookOf(project(), {path, ""});
        row.insert({{"key", row["address"]}, {"isGroup", false}, {"severity", severities[path]}, {"count", ""}});
        groups[groupOf(path)].emplace(row["title"].toString().toCaseFolded(), row);
    }
    QList<QVariantMap> rows;
    for (const auto& [group, events] : groups) {
        const bool open = group.empty() || !filter_.isEmpty() || !collapsed_.contains(qs(group));
        if (!group.empty())
            rows.append({{"key", qs(group)},
                         {"address", ""},
                         {"isGroup", true},
                         {"title", Wording::fromId(group).replace("/", " / ")},
                         {"icon", open ? "chevron-down" : "chevron-right"},
                         {"tone", "plain"},
                         {"severity", ""},
                         {"count", QString::number(events.size())}});
        if (open)
            for (const auto& event : events) rows.append(event.second);
    }
    rows_.assign(rows);
    Q_EMIT changed();
}

} // namespace befall
