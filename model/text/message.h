#pragma once

#include "runtime/base/json.h"

#include <QString>
#include <map>
#include <tl/expected.hpp>

namespace befall {

/// Parses ICU MessageFormat into the form that a pack carries, or says in plain words what is wrong.
[[nodiscard]] tl::expected<Json, Notice> parseMessage(const std::string& text);

/// A run of a message's own words, in UTF-16 units.
struct WordsSpan {
    int start = 0;
    int end = 0;
    bool isInPlural = false; ///< where `#` is the number
};
/// All but the arguments and their keywords. A text that does not parse is one run.
[[nodiscard]] std::vector<WordsSpan> wordsIn(const std::string& text);

/// Whether a form, a trait or a trait's value can be called so: by one word, in any script.
[[nodiscard]] bool isGrammarName(const std::string& name);

/// Without `<b>` and `<i>`.
[[nodiscard]] QString withoutEmphasis(QString words);

struct MessageRenames {
    std::map<std::string, std::string> arguments;
    std::map<std::pair<std::string, std::string>, std::string> cases; ///< by argument and case
};

/// Leaves all else as written. A text that does not parse is given back unchanged.
[[nodiscard]] std::string renameInMessage(const std::string& text, const MessageRenames& renames);

} // namespace befall
