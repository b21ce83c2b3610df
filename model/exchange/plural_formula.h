#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace befall {

/// Evaluates the C expression of a PO file's `Plural-Forms` for `n`. Nothing if it is malformed.
[[nodiscard]] std::optional<std::uint64_t> evaluatePluralFormula(std::string_view formula, std::uint64_t n);

} // namespace befall
