#pragma once

#include "model/words/code_words.h"

#include <QString>

namespace befall {

/// Gives the translation of a message id, in the form for `count` if that is not negative.
using Translate = std::function<QString(const char* id, int count)>;

[[nodiscard]] Narrator narratorWith(const Translate& translate);
/// English, unless Befall itself is translated into this language.
[[nodiscard]] Narrator narratorIn(const std::string& tag);

} // namespace befall
