#include "model/editor/events/event_table.h"

#include "model/edit/passages.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/bulk_form.h"
#include "model/words/prose.h"

namespace befall {
namespace {

/// Amounts by size, with formulas after them; words by the alphabet.
std::pair<double, QString> rankOf(const EventIndex::Entry& event, const std::string& field, double turnsInYear) {
    const FieldSpec* spec = findField(field, owners::Event);
    if (!spec || !spec->isAmount()) return {0, field == "title" ? event.order : sortKeyOf(cellText(event, field))};
    const Json& value = member(event.content->json(), field);
    if (!value.is_string()) return {value.is_number() ? value.get<double>() : numberFromText(spec->fallback), {}};
    if (const auto span = TimeSpan::of(value.get<std::string>()))
        return {span->count * (span->isInYears ? turnsInYear : 1), {}};
    return {limits::number, typedText(value)};
}

} // namespace

void EventTable::sortBy(const QString& field) {
    isDescending_ = !assignIfChanged(sortedBy_, field) && !isDescending_;
    Q_EMIT sortChanged();
    update();
}

EventCells EventTable::cellsOf(const EventIndex::Entry& event) const {
    QVariantMap typed;
    for (const char* field : {"title", "group", "pool", "chance", "weight", "priority", "cooldown", "once", "tags"})
        typed[field] = cellText(event, field);
    QVariantMap shown = typed;
    const Json& json = event.content->json();
    shown["group"] = Wording::fromId(event.group.toStdString());
    shown["pool"] = Wording::fromId(typed["pool"].toString().toStdString());
    for (const char* amount : {"chance", "weight", "priority"})
        if (member(json, amount).is_object()) shown[amount] = Wording::tr("varies");
    shown["cooldown"] = Wording::duration(member(json, "cooldown"));
    shown["once"] = member(json, "once") == true ? tr("yes") : "";
    if (!json.contains("chance")) shown["chance"] = Wording::percent(100);
    if (member(json, "chance").is_number()) shown["chance"] = Wording::percent(json["chance"].get<double>());
    const CodeWords words = Wording::codeWords(document());
    shown["text"] = withoutMarkup(qs(plainProse(firstWordsOf(member(json, "text")), words))).simplified();
    shown["when"] = qs(words.conditions(listIn(json, "when")));
    shown["effects"] = qs(words.effects(listIn(json, "effects")));
    QStringList wrong;
    for (const Finding* finding : compiled().findingsIn(event.file))
        wrong.append(qs(finding->pointer).section('/', 1, 1));
    return {rowOf(event.file), typed, shown, wrong};
}

void EventTable::refresh() {
    EventIndex::Entries events = document().events().matching(filter());
    if (sortedBy_ != "group") {
        const std::optional<Index> seasons = schema().seasons;
        const double turnsInYear = seasons ? schema().enums[*seasons].values.size() : 1;
        const std::string field = sortedBy_.toStdString();
        std::vector<std::pair<std::pair<double, QString>, EventIndex::Entries::value_type>> ranked;
        ranked.reserve(events.size());
        for (const auto& event : events) ranked.emplace_back(rankOf(*event, field, turnsInYear), event);
        std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.first < b.first; });
        for (std::size_t i = 0; i < events.size(); ++i) events[i] = std::move(ranked[i].second);
    }
    if (isDescending_) std::ranges::reverse(events);
    QStringList keys;
    keys.reserve(std::ssize(events));
    for (const auto& event : events) keys.append(event->address);
    rows_.assign(std::move(keys), [this, events = std::move(events)](int row) {
        return cellsOf(*events[static_cast<std::size_t>(row)]);
    });
}

} // namespace befall
