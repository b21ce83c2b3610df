#pragma once

#include "runtime/base/json.h"

#include <tl/expected.hpp>

// The dialect of ICU messages that Flutter's gen-l10n reads.
namespace befall {

/// A message of the language `tag` in that dialect, or why it has none.
[[nodiscard]] tl::expected<std::string, Notice> toFlutter(const std::string& text, bool isMessage,
                                                          const std::string& tag);
[[nodiscard]] std::string fromFlutter(const std::string& text, const std::string& tag);
/// What comes back of a message that goes out and that nobody touches. It says the same, but may be spelled otherwise.
[[nodiscard]] std::string throughFlutter(const std::string& text, bool isMessage, const std::string& tag);

/// Names of Dart methods for these keys, all different.
[[nodiscard]] std::vector<std::string> flutterNames(const std::vector<std::string>& keys);
/// The `placeholders` of a method that serves all these messages.
[[nodiscard]] Json flutterPlaceholders(const std::vector<std::string>& messages);

} // namespace befall
