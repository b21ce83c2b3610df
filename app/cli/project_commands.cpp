#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/compile/compiler.h"
#include "model/compile/dismissal.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "model/project/templates.h"

#include <iostream>

namespace befall::cli {
namespace {

/// Git on Windows checks files out with CRLF.
bool differsOnlyInLineEnds(const std::string& bytes, const std::string& canonical) {
    return QByteArray::fromStdString(bytes).replace("\r\n", "\n").toStdString() == canonical;
}

} // namespace

int newProject(const Options& options) {
    orRefuseName(createProject(qs(options.source), qs(options.example)));
    std::cout << "Made a project in " << printable(options.source) << ". Open it with befall-editor.\n";
    return fine;
}

int check(const Options& options) {
    const auto project = openProject(qs(options.source));
    const auto compiled = project ? compile(*project) : std::make_shared<const Compiled>();
    const std::vector<Finding> findings = project ? compiled->findings : std::vector{project.error()};
    const auto errors = static_cast<std::size_t>(std::ranges::count(findings, Severity::Error, &Finding::severity));
    if (options.json) {
        Json json = findingsJson(findings);
        for (const Finding& finding : compiled->dismissed)
            json["dismissed"].emplace_back(findingsJson({finding})["problems"][0])["reason"] =
                reasonForDismissing(*project, finding);
        printJson(json);
    } else {
        printFindings(std::cout, findings);
        std::cout << counted(errors, "error") << ", " << counted(findings.size() - errors, "warning")
                  << (compiled->dismissed.empty() ? ""
                                                  : ", " + std::to_string(compiled->dismissed.size()) + " dismissed")
                  << '\n';
    }
    return errors > 0 || (options.strict && !findings.empty()) ? hasErrors : fine;
}

int format(const Options& options) {
    const Project before = orStop(openProject(qs(options.source)));
    Project formatted = before;
    std::vector<Finding> unreadable;
    for (auto& [path, file] : formatted.files) {
        if (const auto& error = file->error)
            unreadable.push_back(Finding::of(*error, path));
        else if (const FilePtr canonical = File::fromJson(file->json());
                 !options.onlyCheck || !differsOnlyInLineEnds(file->bytes(), canonical->bytes()))
            file = canonical;
    }
    if (!unreadable.empty()) throw CommandError(unreadable, "No file was changed.\n");
    const std::vector<std::string> changed = changedFiles(before, formatted);
    if (!options.onlyCheck) orStop(saveProject(before, formatted));
    for (const std::string& path : changed) std::cout << printable(path) << '\n';
    std::cerr << counted(changed.size(), "file") << (options.onlyCheck ? " to rewrite.\n" : " rewritten.\n");
    return options.onlyCheck && !changed.empty() ? hasErrors : fine;
}

} // namespace befall::cli
