#pragma once

#include "model/exchange/table.h"

namespace befall {

/// A heading, and a row for each event of these files, and for each of its choices and outcomes.
[[nodiscard]] Grid eventGrid(const Project& project, const std::vector<std::string>& files);
/// `format` is xlsx or csv.
Result<void> writeEventSheet(const Project& project, const std::vector<std::string>& files, const std::string& format,
                             const QString& path);

} // namespace befall
