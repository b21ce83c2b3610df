#include "model/text/locale.h"

#include "model/text/locale_data.h"
#include "runtime/base/fields.h"

namespace befall {
namespace {

// The player is shown the source instead, so a broken translation is a warning, and never stops an export.
void checkEntry(const std::string& key, const Json& json, std::vector<Problem>& problems) {
    // Nearly all are a text and its source, and need no second look.
    if (json.size() == 2 && member(json, "text").is_string() && member(json, "source").is_string()) return;
    Report report;
    Fields entry(json, owners::Translation, childPointer("/strings", key), report);
    for (const char* field : {"text", "source", "note"}) entry.text(field);
    entry.texts("alternatives");
    entry.oneOf("state");
    for (const char* table : {"forms", "traits"})
        entry.eachMember(table, [&](const std::string& /*name*/, const Json& value, const std::string& pointer) {
            if (!value.is_string()) report.error("wrong-type", pointer, Notice("This must be a text in quotes."));
        });
    entry.warnOfUnknownFields();
    for (Problem& problem : report.problems) problems.emplace_back(std::move(problem)).severity = Severity::Warning;
}

std::vector<Problem> problemsIn(const File& file) {
    Report report;
    Fields fields(file.json(), owners::Locale, "", report);
    fields.text("note");
    const Json& entries = fields.any("strings");
    if (!entries.is_object() && !entries.is_null()) fields.wrongType("strings", Notice("an object, in braces { }"));
    fields.warnOfUnknownFields();
    for (auto entry = entries.begin(); entries.is_object() && entry != entries.end(); ++entry)
        checkEntry(entry.key(), *entry, report.problems);
    (void)file.entry(""); // indexed now, while each language has a thread of its own
    return std::move(report.problems);
}

} // namespace

Locale::Locale(std::string filePath, FilePtr content, const Locale* earlier)
    : path(std::move(filePath)), file(std::move(content)) {
    if (const auto canonical = canonicalTag(stemOf(path)))
        tag = *canonical;
    else
        report.error("unknown-language", "",
                     Notice("A file of translations is named after its language, and %1", canonical.error()));
    if (file->error) return;
    problemsOfBase_ = earlier && &earlier->file->base() == &file->base()
                          ? earlier->problemsOfBase_
                          : std::make_shared<const std::vector<Problem>>(problemsIn(file->base()));
    for (const Problem& problem : *problemsOfBase_)
        if (const auto key = entryKeyOf(problem.pointer); !key || !file->patch().contains(*key))
            report.problems.push_back(problem);
    for (const auto& [key, entry] : file->patch())
        if (!entry.is_null()) checkEntry(key, entry, report.problems);
}

std::optional<std::string> entryKeyOf(const std::string& pointer) {
    const std::string start = "/strings/";
    if (!pointer.starts_with(start)) return std::nullopt;
    return Json::json_pointer(pointer.substr(0, pointer.find('/', start.size()))).back();
}

std::string entryKeyIn(const File& locale, const SourceText& source) {
    const auto translation = translationIn(locale, source);
    return std::string(translation ? translation->key : std::string_view(source.key()));
}

std::optional<Translation> translationIn(const File& locale, const SourceText& source) {
    for (const std::string& key : source.keys) {
        const Json& entry = locale.entry(key);
        const auto wordsOf = [&](std::string_view field) -> std::optional<std::string_view> {
            const Json& value = member(entry, field);
            return value.is_string() ? std::optional<std::string_view>(value.get_ref<const std::string&>())
                                     : std::nullopt;
        };
        if (const std::string_view text = wordsOf("text").value_or(""); !text.empty())
            return Translation{key, text, wordsOf("source"), wordsOf("state").value_or("translated"), &entry};
    }
    return std::nullopt;
}

} // namespace befall
