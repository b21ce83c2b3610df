#pragma once

#include "model/compile/compiler.h"
#include "model/exchange/records.h"

namespace befall {

inline const std::vector<std::string> exchangeFormats = {"po",   "xliff", "xliff2", "arb",
                                                         "xlsx", "csv",   "godot",  "unity"};

struct ExportedStrings {
    std::string bytes;
    std::size_t count = 0;
    std::vector<Finding> problems;
};

/// A language that the project lacks gives a file to fill in. With no language, a table has them all.
[[nodiscard]] Result<ExportedStrings> exportStrings(const Project& project, const Compiled& compiled,
                                                    const std::string& format, const std::string& language);

/// Refuses a place among the project's own files.
[[nodiscard]] Result<ExportedStrings> exportStringsTo(const QString& path, const Project& project,
                                                      const Compiled& compiled, const std::string& format,
                                                      const std::string& language);

/// Tells the format by the content.
[[nodiscard]] Result<Records> readStrings(const std::string& bytes, const ReadOptions& options);
[[nodiscard]] Result<Records> readStringsFile(const QString& path, ReadOptions options);

} // namespace befall
