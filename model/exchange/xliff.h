#pragma once

#include "model/exchange/records.h"

namespace befall {

/// Version 1.2 or 2.0.
[[nodiscard]] Records readXliff(const std::string& bytes);
[[nodiscard]] std::string writeXliff(const Records& records, const std::string& language, bool isVersion2);

} // namespace befall
