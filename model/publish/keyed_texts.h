#pragma once

#include "model/compile/compiler.h"

namespace befall {

/// A project in one language, in which each text tells which string it is, wherever the runtime puts it.
///
/// A text stands between U+FDD0 and U+FDD1, after its place in `keys` as hexadecimal digits from U+FDE0. Unicode keeps
/// these characters for such private ends.
struct KeyedTexts {
    Project project;
    Json keys; ///< each with its `key` and `source`
};
[[nodiscard]] KeyedTexts withKeysInTexts(const Project& project, const Compiled& compiled, const std::string& language);

} // namespace befall
