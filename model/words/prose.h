#pragma once

#include "model/compile/compiler.h"
#include "model/words/code_words.h"

namespace befall {

/// A part of a text as a reader sees it.
struct ProseRun {
    std::string text;
    bool isValue = false; ///< it names what the game fills in, or lists the forms of which it picks one
};

/// Without the syntax of ICU. A text that does not parse stays as it is.
[[nodiscard]] std::vector<ProseRun> proseOf(const std::string& message, const CodeWords& words);
/// With each value in square brackets.
[[nodiscard]] std::string plainProse(const std::string& message, const CodeWords& words);

/// A node's label, title or text, else words made from its id.
[[nodiscard]] std::string nodeTitle(const Json& node);
/// "Captives for sale › Meet him", for any path of the project.
[[nodiscard]] CodeWords::Titles titlesIn(const Project& project, const Compiled& compiled);

} // namespace befall
