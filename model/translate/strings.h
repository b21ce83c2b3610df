#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"

namespace befall {

/// One text to translate.
struct StringRef {
    const std::string* file = nullptr;
    const SourceText* source = nullptr;
};

/// Events by file, then the world's names, then scenarios. They point into `compiled`.
[[nodiscard]] std::vector<StringRef> stringsOf(const Compiled& compiled);

/// missing, outdated, draft, translated or reviewed.
[[nodiscard]] std::string stateOf(const SourceText& source, const std::optional<Translation>& translation);

/// For a translator who works in another tool: what it is, where, under which conditions and to what effect.
[[nodiscard]] std::string contextOf(const Project& project, const StringRef& string);

/// The entry with this text, made for this source. It keeps its note and whatever else it has.
[[nodiscard]] Json entryWith(Json entry, const std::string& text, const std::string& source, const std::string& state);

/// The entry with a comment added to its note, unless that holds it already.
[[nodiscard]] Json withComment(Json entry, const std::string& comment);
/// The entry with one more text that lost a conflict, for the workbench to offer back.
[[nodiscard]] Json withAlternative(Json entry, const std::string& text);
[[nodiscard]] Json withoutAlternative(Json entry, const std::string& text);

/// The keys that translate no text of today's project.
[[nodiscard]] std::vector<std::string> unusedKeys(const Compiled& compiled, const File& locale);

} // namespace befall
