#pragma once

#include "model/exchange/records.h"

namespace befall {

/// A translation memory in TMX. A unit that has no text in `sourceLanguage` is passed over, with a warning.
[[nodiscard]] Records readTmx(std::string_view text, const std::string& sourceLanguage);

} // namespace befall
