#pragma once

#include "model/exchange/records.h"

namespace befall {

[[nodiscard]] Records readArb(std::string_view text);
/// What Flutter's dialect cannot say is left out, with a warning.
[[nodiscard]] std::string writeArb(OutgoingStrings& strings);

} // namespace befall
