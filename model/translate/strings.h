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

/// The entry with this text, made for this source. It keeps its note and whatever else it has.
[[nodiscard]] Json entryWith(Json entry, const std::string& text, const std::string& source, const std::string& state);

/// The entry with a comment added to its note, unless that holds it already.
[[nodiscard]] Json withComment(Json entry, const std::string& comment);
/// The entry with one more text that lost a conflict, for the workbench to offer back.
[[nodiscard]] Json withAlternative(Json entry, const std::string& text);
[[nodiscard]] Json withoutAlternative(Json entry, const std::string& text);

/// The source's words by state, and as `repeated` those of the strings whose source an earlier one has.
using WordCounts = std::map<std::string, std::size_t>;
/// By group; the world's names and the events in no group are under "".
[[nodiscard]] std::map<std::string, WordCounts> wordsByGroup(std::span<const StringRef> strings, const Locale* locale);

/// The forms (false) and traits (true) that a language has for the terms whose keys begin so, with the traits' values.
using Grammar = std::map<std::pair<bool, std::string>, std::set<std::string>>;
[[nodiscard]] Grammar grammarOf(const Compiled& compiled, const File& locale, const std::string& terms);
/// Also those that its sentences ask for, and no term has yet.
[[nodiscard]] Grammar grammarWanted(const Compiled& compiled, const File& locale, const std::string& tag,
                                    const std::string& terms);
[[nodiscard]] inline const char* grammarTable(bool isTrait) { return isTrait ? "traits" : "forms"; }
/// The entry with this form or trait. An empty text takes it away.
[[nodiscard]] Json withGrammar(Json entry, bool isTrait, const std::string& name, const std::string& text);
/// How the keys begin of this term and the others of its sort.
[[nodiscard]] std::string termsLike(const SourceText& term);
/// How the keys begin of the terms that a value of this type shows; empty if it shows none.
[[nodiscard]] std::string termsOf(const Schema& schema, const Type& type);

/// An empty translation removes its term.
void setGlossaryTerms(Project& project, const std::string& locale, const std::map<std::string, std::string>& terms);

/// The keys that translate no text of today's project.
[[nodiscard]] std::vector<std::string> unusedKeys(const Compiled& compiled, const File& locale);

} // namespace befall
