#pragma once

#include "runtime/rules/rules.h"

// How a designer knows things: by their words in the source language, not by their ids.
namespace befall {

/// `stock_food` gives "Stock food".
[[nodiscard]] std::string wordsFromId(const std::string& id);
/// A node's label, title or id, with its arguments as `{name}`.
[[nodiscard]] std::string titleOf(const Node& node);
[[nodiscard]] std::string titleOf(const Schema& schema, const Named& named);
/// "Captives for sale › Meet him". A path of something other than a node stays as it is.
[[nodiscard]] std::string placeOf(const Rules& rules, const std::string& path);
/// Each name in the code, and each `times(path)` or `turns_since(path)`, as `wordsFor` gives it, unless that is empty.
[[nodiscard]] std::string replaceNames(const std::string& source,
                                       const std::function<std::string(const std::string&)>& wordsFor);
/// With labels for the variables and enum values that have them.
[[nodiscard]] std::string codeWithLabels(const Schema& schema, const std::string& source);
/// As an argument of a notice.
[[nodiscard]] inline Notice quoteCode(const Schema& schema, const std::string& source) {
    return quote(source).labelled(codeWithLabels(schema, source));
}

} // namespace befall
