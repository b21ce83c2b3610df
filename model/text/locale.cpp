#include "model/text/locale.h"

#include "model/text/locale_data.h"
#include "runtime/base/fields.h"

namespace befall {
namespace {

void checkEntry(const Json& json, const std::string& pointer, Report& report) {
    Fields entry(json, pointer, report);
    for (const char* field : {"text", "source", "note"}) entry.text(field);
    entry.oneOf("state", {"translated", "draft", "reviewed"});
    entry.warnOfUnknownFields();
}

} // namespace

Locale::Locale(std::string filePath, FilePtr content) : path(std::move(filePath)), file(std::move(content)) {
    if (const auto canonical = canonicalTag(stemOf(path)))
        tag = *canonical;
    else
        report.error("unknown-language", "",
                     "A file of translations is named after its language, and " + canonical.error());
    if (file->error) return;
    Fields fields(file->json, "", report);
    fields.text("note");
    fields.any("data");
    fields.any("glossary");
    Report ofEntries;
    const Json& entries = fields.any("strings");
    if (!entries.is_object() && !entries.is_null()) fields.wrongType("strings", "an object, in braces { }");
    strings.reserve(entries.size());
    for (auto entry = entries.begin(); entries.is_object() && entry != entries.end(); ++entry) {
        const auto wordsOf = [&](std::string_view field) -> std::optional<std::string_view> {
            const Json& value = member(*entry, field);
            return value.is_string() ? std::optional<std::string_view>(value.get_ref<const std::string&>()) : std::nullopt;
        };
        const Translation translation{entry.key(), wordsOf("text").value_or(""), wordsOf("source"), wordsOf("state").value_or("translated")};
        strings.emplace(translation.key, translation);
        // Nearly all are a text and its source, and need no second look.
        if (entry->size() != 2 || translation.text.empty() || !translation.source) checkEntry(*entry, childPointer("/strings", entry.key()), ofEntries);
    }
    fields.warnOfUnknownFields();
    // The player is shown the source instead, so a broken translation never stops an export.
    for (Problem& problem : ofEntries.problems)
        report.warn(std::move(problem.code), std::move(problem.pointer), std::move(problem.message));
}

const Translation* Locale::find(const SourceText& source) const {
    for (const std::string& key : source.keys)
        if (const auto found = strings.find(key); found != strings.end() && !found->second.text.empty())
            return &found->second;
    return nullptr;
}

} // namespace befall
