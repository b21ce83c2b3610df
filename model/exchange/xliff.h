#pragma once

#include "model/exchange/records.h"

namespace befall {

/// Version 1.2 or 2.0.
[[nodiscard]] Records readXliff(std::string_view text);
[[nodiscard]] std::string writeXliff1(const OutgoingStrings& strings);
[[nodiscard]] std::string writeXliff2(const OutgoingStrings& strings);

} // namespace befall
