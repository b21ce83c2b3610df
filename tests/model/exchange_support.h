#pragma once

#include "model/exchange/exchange.h"
#include "model/exchange/import.h"

namespace befall::test {

/// Reads the file and applies the plan, as the editor would if nothing is picked.
Result<ImportPlan> imported(Project& project, const std::string& bytes, const ReadOptions& options = {"file", "en"});
[[nodiscard]] std::string exported(const Project& project, const std::string& format,
                                   const std::string& language = "uk");

using NamedParts = std::vector<std::pair<std::string, std::string>>;
/// `sheets` are names with the XML of their rows, and `more` are further parts by path.
[[nodiscard]] std::string workbookOf(const NamedParts& sheets, const std::string& shared = {},
                                     const NamedParts& more = {}, bool compresses = true);
/// A sheet's row. A cell that begins with `<` is XML already.
[[nodiscard]] std::string rowOf(const std::vector<std::string>& cells);

/// As a translator would, in a file of any format. Throws if `before` is not there.
[[nodiscard]] std::string withReplaced(const std::string& file, const std::string& before, const std::string& after);

} // namespace befall::test
