#pragma once

#include "model/exchange/records.h"
#include "model/translate/argument_names.h"

#include <unordered_set>

namespace befall {

/// `pt` of `pt-BR`.
[[nodiscard]] std::string baseLanguageOf(const std::string& tag);

/// The project's tag for each language as a file writes it. It is empty for a language that is not told, and absent for
/// one that is not asked for.
[[nodiscard]] Result<std::map<std::string, std::string>>
matchLanguages(const Compiled& compiled, const Records& records, const ReadOptions& options);

/// The argument that a plural of this source counts; empty if there is none, or several could be meant.
[[nodiscard]] std::string countedArgumentOf(const SourceText& source);

/// Finds the strings that a file's records translate.
class StringMatcher {
public:
    StringMatcher(const Compiled& compiled, const ArgumentNames& names, const Records& records);

    /// The one that has or had the record's key, or that has moved away from it.
    [[nodiscard]] const StringRef* byKey(const Record& record) const;
    [[nodiscard]] std::vector<const StringRef*> bySource(const Record& record) const;

private:
    void findMoved(const ArgumentNames& names, const Records& records);

    std::vector<StringRef> strings_;
    std::unordered_map<std::string, const StringRef*> byKey_;
    std::multimap<std::string, const StringRef*> bySource_;
    std::multimap<std::string, const StringRef*> byPlural_;
};

} // namespace befall
