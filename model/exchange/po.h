#pragma once

#include "model/exchange/records.h"

namespace befall {

[[nodiscard]] Records readPo(const std::string& bytes, const ReadOptions& options);
[[nodiscard]] std::string writePo(const Records& records, const std::string& language);

} // namespace befall
