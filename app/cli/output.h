#pragma once

#include "model/balance/words.h"
#include "model/project/project.h"
#include "runtime/world/journal.h"

#include <ostream>

namespace befall::cli {

/// Without the control characters by which a text could take over a terminal.
[[nodiscard]] std::string printable(const std::string& text);
/// Nothing, if it has only its heading.
void printTable(const TextTable& table);
void printSection(const ReportSection& section);

/// To standard error.
void printFault(const Fault& fault);
void printJson(const Json& json);
void printFindings(std::ostream& stream, const std::vector<Finding>& findings);
[[nodiscard]] Json findingsJson(const std::vector<Finding>& findings);

/// Prints the errors among `findings` to standard error, and with `json` also as a result. Gives the exit status.
int refuse(const std::vector<Finding>& findings, bool json = false);

} // namespace befall::cli
