#include "model/editor/events/event_list.h"

#include "model/edit/creation.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"

namespace befall {

QVariantList EventList::templates() {
    return {option("plain", tr("Plain"), tr("something happens"), "dice-5"),
            option("outcomes", tr("Success or failure"), tr("chance decides"), "percent"),
            option("choices", tr("Yes or no"), tr("the player decides"), "split"),
            option("chain", tr("Chain"), tr("one leads to another"), "arrow-up-right"),
            option("upkeep", tr("Every turn"), tr("income and upkeep"), "repeat"),
            option("ending", tr("Ending"), tr("the game is won or lost"), "flag")};
}

Json EventList::fromTemplate(const QString& templateId) const {
    const auto words = [&](const char* english) { return Wording::content(document(), english); };
    if (templateId == "upkeep") return {{"title", words(QT_TRANSLATE_NOOP("Content", "Every turn"))}};
    if (templateId == "ending")
        return {
            {"title", words(QT_TRANSLATE_NOOP("Content", "The end"))}, {"when", {"turn >= 40"}}, {"effects", {"end"}}};
    Json event = {{"title", words(QT_TRANSLATE_NOOP("Content", "New event"))}, {"cooldown", 4}};
    if (templateId == "outcomes")
        event["outcomes"] = {
            {{"id", "success"},
             {"title", words(QT_TRANSLATE_NOOP("Content", "Success"))},
             {"tone", "good"},
             {"chance", 50}},
            {{"id", "failure"}, {"title", words(QT_TRANSLATE_NOOP("Content", "Failure"))}, {"tone", "bad"}}};
    if (templateId == "choices")
        event["choices"] = {{{"id", "yes"}, {"label", words(QT_TRANSLATE_NOOP("Content", "Yes"))}},
                            {{"id", "no"}, {"label", words(QT_TRANSLATE_NOOP("Content", "No"))}, {"default", true}}};
    return event;
}

void EventList::add(const QString& templateId) {
    const std::string selected = document().focus().node.file;
    const std::string group = groupOf(selected);
    const std::string folder = group.empty() ? "events" : "events/" + group;
    collapsed_.remove(qs(group));
    setFilter({});
    Address added;
    document().apply(tr("New event"), {}, [&](Document::Draft& draft) {
        const auto addEvent = [&](const Json& event) {
            return addFile(draft.project, compiled(), folder, idFromWords(stringIn(event, "title"), "untitled"), event);
        };
        Json event = fromTemplate(templateId);
        if (templateId == "upkeep" || templateId == "ending")
            event["pool"] = templateId == "upkeep" ? poolForUpkeep(draft.project, compiled())
                                                   : poolForEndings(draft.project, compiled());
        else
            event["pool"] = poolForNewEvent(draft.project, compiled(), stringIn(project().json(selected), "pool"),
                                            event.contains("choices"));
        if (templateId == "chain") {
            const std::string title = Wording::content(document(), QT_TRANSLATE_NOOP("Content", "What follows"));
            event["effects"] = {"fire " + stemOf(addEvent({{"title", title}}).file) + " in 2 turns"};
        }
        added = addEvent(event);
        draft.focus.turnTo(added);
        if (draft.focus.view != "script") draft.focus.view = "event";
    });
    singleton<Navigation>().reveal(addressText(added.child("title")));
}

void EventList::toggleGroup(const QString& group) {
    if (!collapsed_.remove(group)) collapsed_.insert(group);
    refresh();
}

OutlineItem EventList::headingOf(const QString& group, qsizetype count) const {
    OutlineItem row{{"", Wording::fromId(group.toStdString()).replace("/", " / "),
                     isOpen(group) ? "chevron-down" : "chevron-right", "plain"}};
    row.isGroup = true;
    row.group = group;
    row.count = QString::number(count);
    return row;
}

void EventList::refresh() {
    struct Line {
        std::size_t event = 0;
        qsizetype count = 0; ///< for a heading
    };
    EventIndex::Entries events = document().events().matching(filter());
    std::vector<Line> lines;
    QStringList keys;
    lines.reserve(events.size());
    keys.reserve(std::ssize(events));
    for (auto first = events.begin(); first != events.end();) {
        const QString& group = (*first)->group;
        const auto last = std::ranges::upper_bound(first, events.end(), group, std::less(), &EventIndex::Entry::group);
        if (!group.isEmpty()) {
            lines.push_back({static_cast<std::size_t>(first - events.begin()), last - first});
            keys.append(group);
        }
        for (auto event = isOpen(group) ? first : last; event != last; ++event) {
            lines.push_back({static_cast<std::size_t>(event - events.begin())});
            keys.append((*event)->address);
        }
        first = last;
    }
    rows_.assign(std::move(keys), [this, events = std::move(events), lines = std::move(lines)](int index) {
        const Line& line = lines[static_cast<std::size_t>(index)];
        const EventIndex::Entry& event = *events[line.event];
        if (line.count > 0) return headingOf(event.group, line.count);
        OutlineItem row = rowOf(event.file);
        row.group = event.group;
        row.count = Wording::status(project(), event.content->json());
        return row;
    });
}

} // namespace befall
