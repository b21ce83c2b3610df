#include "model/editor/lists/translation_table.h"

#include "model/editor/document/navigation.h"
#include "model/editor/document/phrases.h"
#include "model/editor/document/wording.h"
#include "model/text/locale_data.h"

namespace befall {
namespace {

QString stateOf(const SourceText& source, const Locale* locale) {
    const auto translation = locale ? locale->find(source) : std::nullopt;
    if (!translation) return "missing";
    if (translation->isOutdated(source)) return "outdated";
    return translation->state == "draft" ? "draft" : "done";
}

} // namespace

void TranslationTable::componentComplete() {
    View::componentComplete();
    connect(&singleton<Navigation>(), &Navigation::revealing, this, &TranslationTable::reveal);
}

void TranslationTable::reveal(const QString& address) {
    for (const auto& locale : compiled().locales) {
        if (locale->path != addressFrom(address).file) continue;
        setLanguage(qs(locale->tag));
        setFilter({});
        setOnlyToDo(false);
        for (int row = 0; row < rows_.count(); ++row)
            if (rows_.at(row)["target"] == address) Q_EMIT rowWanted(row);
    }
}

void TranslationTable::setLanguage(const QString& language) {
    shown_.clear();
    setInput(language_, language);
}

void TranslationTable::setFilter(const QString& filter) {
    shown_.clear();
    setInput(filter_, filter);
}

void TranslationTable::setOnlyToDo(bool only) {
    shown_.clear();
    setInput(onlyToDo_, only);
}

QVariantMap TranslationTable::rowOf(const std::string& file, const SourceText& source, const Locale* locale) const {
    const QStringList parts = {tr("Title"), tr("Text"), tr("Choice"), tr("Hint"), tr("Reason"), tr("Name")};
    const auto translation = locale ? locale->find(source) : std::nullopt;
    const Address target =
        locale ? Address{locale->path,
                         childPointer("/strings", translation ? translation->key : std::string_view(source.key())) +
                             "/text"}
               : Address{};
    const auto depth = source.isMessage() ? std::ranges::count(source.owner, '/') / 2 : 0;
    return {{"key", addressText({file, source.pointer})},
            {"isHeading", false},
            {"part", parts[static_cast<int>(source.part)]},
            {"depth", static_cast<int>(depth)},
            {"name", qs(source.key())},
            {"source", qs(source.text)},
            {"isMessage", source.isMessage()},
            {"target", addressText(target)},
            {"state", stateOf(source, locale)},
            {"before", translation && translation->source ? qs(*translation->source) : ""},
            {"text", translation ? qs(translation->text) : ""}};
}

void TranslationTable::refresh() {
    const Locale* locale = nullptr;
    QVariantList languages;
    for (const auto& one : compiled().locales) {
        if (one->file->error) continue;
        if (!locale || qs(one->tag) == language_) locale = one.get();
        languages.append(option(qs(one->tag), qs(nativeName(one->tag)), qs(one->tag)));
    }
    language_ = locale ? qs(locale->tag) : "";

    std::vector<std::string> files = project().filesIn("events");
    files.push_back(headFile);
    for (const std::string& file : project().filesIn("scenarios")) files.push_back(file);
    QList<QVariantMap> rows;
    int total = 0;
    int toDo = 0;
    for (const std::string& file : files) {
        const Unit* unit = compiled().unit(file);
        const qsizetype first = rows.size();
        for (const SourceText& source : unit ? std::span(unit->texts) : std::span<const SourceText>()) {
            const QVariantMap row = rowOf(file, source, locale);
            const bool isToDo = row["state"] != "done";
            const bool matches = (row["name"].toString() + row["source"].toString() + row["text"].toString())
                                     .contains(filter_, Qt::CaseInsensitive);
            if (source.needsTranslating()) {
                ++total;
                toDo += isToDo ? 1 : 0;
                if (matches && (isToDo || !onlyToDo_)) shown_.insert(row["key"].toString());
            }
            if (shown_.contains(row["key"].toString())) rows.append(row);
        }
        if (rows.size() > first)
            rows.insert(first,
                        {{"key", qs(file)}, {"isHeading", true}, {"name", Wording::place(document(), {file, ""})}});
    }
    rows_.assign(rows);
    facts_ = {{"sourceName", qs(nativeName(schema().languages[0].tag))},
              {"name", locale ? qs(nativeName(locale->tag)) : ""},
              {"percent", total == 0 ? 100 : (total - toDo) * 100 / total},
              {"total", total},
              {"toDo", toDo},
              {"languages", languages}};
    Q_EMIT changed();
}

QString TranslationTable::addLanguage(const QString& tag) {
    const auto canonical = canonicalTag(tag.trimmed().toStdString());
    if (!canonical) return Phrases::translated(canonical.error());
    const std::string file = "locales/" + *canonical + ".json";
    if (std::ranges::find(schema().languages, *canonical, &Language::tag) != schema().languages.end() ||
        project().find(file))
        return tr("The project already has this language.");
    document().apply(tr("Add language"), {},
                     [&](Document::Draft& draft) { draft.project.put(file, {{"strings", Json::object()}}); });
    setLanguage(qs(*canonical));
    return {};
}

void TranslationField::write(Document::Draft& draft, Json value) {
    const Address entry = address().parent();
    Json json = valueAt(draft.project, entry);
    if (!json.is_object()) json = Json::object();
    json["text"] = value.is_null() ? "" : value;
    json["source"] = source_.toStdString();
    json.erase("state");
    setValue(draft.project, entry, value.is_null() && !json.contains("note") ? Json() : json);
}

} // namespace befall
