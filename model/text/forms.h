#pragma once

#include "runtime/base/json.h"

#include <functional>

namespace befall {

// A message with plurals and selects can be seen as several whole sentences, one for each mix of cases.
// "Parts" are a message as parseMessage gives it.

/// Calls `visit` for each run of words, `#` and argument, in every case, with the plural that it stands in.
void visitParts(const Json& parts, const std::function<void(const Json& part, const Json* plural)>& visit,
                const Json* plural = nullptr);

/// Words as a message spells them, so that they stay words.
[[nodiscard]] std::string messageWords(const std::string& words, bool isInPlural);
/// The reverse of parseMessage.
[[nodiscard]] std::string messageOf(const Json& parts, bool isInPlural = false, bool isInCase = false);
/// A piece of a message, made safe to stand before a brace: a lone apostrophe at its end is doubled.
[[nodiscard]] std::string beforeBrace(const std::string& text);
/// `one`, `female` or `=0`.
[[nodiscard]] std::string caseName(const Json& selector);
/// The one of a part's `cases` that has this keyword or exact number; null if there is none.
[[nodiscard]] const Json* findCase(const Json& cases, const Json& selector);

/// What a message's wording depends on.
struct Selector {
    std::string argument;
    std::string type; ///< plural, selectordinal or select
    std::vector<std::string> cases;
};

/// Adds those of a message. A plural gets the forms of the language `tag`, and keeps its exact cases.
void gatherSelectors(const Json& parts, const std::string& tag, std::vector<Selector>& selectors);

struct Form {
    std::vector<std::string> cases; ///< one for each selector
    std::string text;               ///< empty where the message has no such case
};

/// Nothing if there would be too many, or the message cannot be taken apart without loss.
[[nodiscard]] std::optional<std::vector<Form>> splitIntoForms(const Json& parts,
                                                              const std::vector<Selector>& selectors);
/// An empty form is left out; an empty `other` takes the last that has words.
[[nodiscard]] std::string joinForms(const std::vector<Form>& forms, const std::vector<Selector>& selectors);
/// The sentences of a source that a translation's form stands for. None if the source has only one.
[[nodiscard]] std::vector<std::string> sourceWordingsFor(const Form& form, const std::vector<Selector>& selectors,
                                                         const std::string& tag, const Json& sourceParts,
                                                         const std::string& sourceTag);
/// One line to read: of each plural and select, its `other` case.
[[nodiscard]] std::string gistOf(const std::string& message);

} // namespace befall
