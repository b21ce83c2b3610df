#include "model/text/locale.h"

#include "model/text/locale_data.h"
#include "runtime/base/fields.h"

namespace befall {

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
    fields.eachMember("strings", [&](const std::string& key, const Json& json, const std::string& pointer) {
        Fields entry(json, pointer, ofEntries);
        const std::vector<std::string> states = {"translated", "draft", "reviewed"};
        Translation translation{key, entry.text("text"), entry.text("source"), states[entry.oneOf("state", states)]};
        if (!member(json, "source").is_string()) translation.source.reset();
        entry.text("note");
        entry.warnOfUnknownFields();
        strings.emplace(key, std::move(translation));
    });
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
