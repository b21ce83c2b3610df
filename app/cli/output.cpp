#include "app/cli/output.h"

#include "app/cli/commands.h"
#include "model/compile/findings.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {

std::string printable(const std::string& text) {
    QString shown = qs(text);
    for (QChar& c : shown)
        if (c.category() == QChar::Other_Control && c != '\n' && c != '\t') c = QChar::ReplacementCharacter;
    return shown.toStdString();
}

void printSection(const ReportSection& section) {
    std::cout << printable(section.summary) << '\n';
    for (const TextTable& table : section.tables) printTable(table);
}

void printTable(const TextTable& table) {
    if (table.size() < 2) return;
    std::vector<qsizetype> widths(table[0].size());
    for (const auto& row : table)
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], qs(row[i]).size());
    std::cout << '\n';
    for (const auto& row : table) {
        QString line;
        for (std::size_t i = 0; i < row.size(); ++i) line += qs(row[i]).replace('\n', ' ').leftJustified(widths[i] + 2);
        while (line.endsWith(' ')) line.chop(1);
        std::cout << printable(line.toStdString()) << '\n';
    }
}

void printFault(const Fault& fault) {
    std::cerr << printable("Fault in turn " + numberText(fault.turn) + " at " + fault.path + ": " +
                           fault.message.english() + (fault.expression.empty() ? "" : " In: " + fault.expression))
              << '\n';
}

void printJson(const Json& json) { std::cout << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n'; }

void printFindings(std::ostream& stream, const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) stream << printable(describe(finding)) << '\n';
}

Json findingsJson(const std::vector<Finding>& findings) {
    Json problems = Json::array();
    for (const Finding& finding : findings)
        problems.push_back({{"severity", finding.severity == Severity::Error ? "error" : "warning"},
                            {"code", finding.code},
                            {"file", finding.file},
                            {"line", finding.line},
                            {"pointer", finding.pointer},
                            {"message", finding.message.english()}});
    return {{"problems", std::move(problems)}};
}

int refuse(const std::vector<Finding>& findings, bool json) {
    std::vector<Finding> errors;
    std::ranges::copy_if(findings, std::back_inserter(errors),
                         [](const Finding& finding) { return finding.severity == Severity::Error; });
    printFindings(std::cerr, errors);
    if (json) printJson(findingsJson(errors));
    return hasErrors;
}

} // namespace befall::cli
