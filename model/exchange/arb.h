#pragma once

#include "model/exchange/records.h"

namespace befall {

[[nodiscard]] Records readArb(const std::string& bytes, const ReadOptions& options);
/// What Flutter's dialect cannot say is left out, and added to the records' problems.
[[nodiscard]] std::string writeArb(Records& records, const std::string& language);

/// An ICU message in Flutter's dialect, or why it has none.
[[nodiscard]] tl::expected<std::string, std::string> toFlutter(const std::string& text, bool isMessage);
[[nodiscard]] std::string fromFlutter(const std::string& text);

} // namespace befall
