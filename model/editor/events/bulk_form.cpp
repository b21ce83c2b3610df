#include "model/editor/events/bulk_form.h"

#include "model/editor/document/wording.h"
#include "model/editor/events/selection.h"

namespace befall {
namespace {

Json cellValue(const QString& field, const QString& typed) {
    const QString text = typed.trimmed();
    if (text.isEmpty()) return nullptr;
    using Type = FieldSpec::Type;
    const FieldSpec* spec = findField(field.toStdString(), owners::Event);
    const Type type = spec ? spec->type : Type::Formula;
    if (type == Type::Flag) return true;
    if (type == Type::Words) return wordList(text);
    if (type == Type::References && text.contains(',')) return wordList(text);
    if (type == Type::Reference || type == Type::References || type == Type::OneOf) return text.toStdString();
    if (const Json amount = parseJson(text.toStdString()).value; amount.is_object()) return amount;
    return numberOrText(type == Type::Percent && text.endsWith('%') ? text.chopped(1) : text);
}

} // namespace

QString cellText(const EventIndex::Entry& event, const std::string& field) {
    if (field == "group") return event.group;
    if (field == "title") return event.title;
    const Json& value = member(event.content->json(), field);
    if (!value.is_array()) return value == false ? QString() : typedText(value);
    QStringList items;
    for (const Json& item : value) items.append(typedText(item));
    return items.join(", ");
}

void BulkForm::componentComplete() {
    View::componentComplete();
    connect(&document(), &Document::focusChanged, this, [this] {
        ++selections_;
        update();
    });
}

std::vector<std::string> BulkForm::files() const {
    std::vector<std::string> all;
    for (const Address& selected : document().focus().selection())
        if (selected.pointer.empty() && project().json(selected.file).is_object()) all.push_back(selected.file);
    return all;
}

void BulkForm::refresh() {
    const std::vector<std::string> events = files();
    QVariantMap shared = {{"events", static_cast<int>(events.size())}};
    const auto textOf = [&](const std::string& file, const char* field) {
        return cellText({file, project().find(file), {}, qs(groupOf(file)), {}, {}}, field);
    };
    for (const char* field : {"group", "pool", "chance", "weight", "priority", "cooldown", "once", "status"}) {
        if (events.empty()) break;
        const QString first = textOf(events.front(), field);
        if (std::ranges::all_of(events, [&](const std::string& file) { return textOf(file, field) == first; }))
            shared[field] = typed_ && typed_->first == field && typedText(cellValue(field, typed_->second)) == first
                                ? typed_->second
                                : first;
    }
    for (const char* list : {"tags", "when", "effects"}) {
        QStringList common;
        for (const Json& item : listIn(project().json(events.empty() ? "" : events.front()), list))
            if (item.is_string() && std::ranges::all_of(events, [&](const std::string& file) {
                    return std::ranges::count(listIn(project().json(file), list), item) > 0;
                }))
                common.append(typedText(item));
        shared[list] = common;
    }
    if (assignIfChanged(shared_, QVariant(shared))) Q_EMIT changed();
}

void BulkForm::editEach(const std::string& field, const std::function<Json(const Json&)>& edit,
                        const QString& mergeKey) {
    const std::vector<std::string> events = files();
    document().apply(
        tr("Change %1 of %n event(s)", nullptr, static_cast<int>(events.size())).arg(Wording::fieldName(field)),
        mergeKey, [&](Document::Draft& draft) {
            for (const std::string& file : events)
                setValue(draft.project, {file, '/' + field}, edit(member(project().json(file), field)));
        });
}

void BulkForm::set(const QString& field, const QString& text, bool isTyping) {
    if (field == "group") {
        singleton<Selection>().moveToGroup(text);
        return;
    }
    Json value = cellValue(field, text);
    typed_ = isTyping ? std::optional(std::pair(field, text)) : std::nullopt;
    editEach(
        field.toStdString(), [&](const Json&) { return value; },
        isTyping ? "bulk " + field + QString::number(selections_) : QString());
}

void BulkForm::addTo(const QString& list, const QString& item) {
    const Json added = item.trimmed().toStdString();
    if (item.trimmed().isEmpty()) return;
    editEach(list.toStdString(), [&](Json items) {
        if (!items.is_array()) items = items.is_null() ? Json::array() : Json::array({items});
        if (std::ranges::count(items, added) == 0) items.push_back(added);
        return items;
    });
}

void BulkForm::removeFrom(const QString& list, const QString& item) {
    editEach(list.toStdString(), [&](Json items) {
        if (items.is_array()) std::erase(items.get_ref<Json::array_t&>(), Json(item.toStdString()));
        return items.empty() ? Json() : items;
    });
}

} // namespace befall
