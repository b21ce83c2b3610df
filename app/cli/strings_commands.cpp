#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/exchange/exchange.h"
#include "model/exchange/import.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "model/text/locale_data.h"
#include "model/translate/strings.h"

#include <iostream>

namespace befall::cli {
namespace {

std::string languageAskedFor(const Options& options) {
    if (options.language.empty()) return {};
    if (std::string named = languageNamed(options.language); !named.empty()) return named;
    const auto tag = canonicalTag(options.language);
    if (!tag) throw UsageError("--language: " + tag.error());
    return *tag;
}

/// A file that cannot be read has texts that would quietly go missing.
std::vector<Finding> unreadableIn(const Project& project) {
    std::vector<Finding> findings;
    for (const auto& [path, file] : project.files)
        if (const auto& error = file->error; error && !path.starts_with("layout/"))
            findings.push_back(Finding::of(*error, path));
    return findings;
}

template <class Command> int withProject(const Options& options, Command command) {
    const auto project = openProject(qs(options.source));
    const std::vector<Finding> errors = project ? unreadableIn(*project) : std::vector{project.error()};
    return errors.empty() ? command(*project, *compile(*project)) : refuse(errors, options.json);
}

} // namespace

int stringsStatus(const Options& options) {
    return withProject(options, [&](const Project& /*project*/, const Compiled& compiled) {
        const std::vector<StringRef> strings = stringsOf(compiled);
        Json languages = Json::object();
        for (const auto& locale : compiled.locales) {
            std::map<std::string, std::size_t> counts;
            for (const StringRef& string : strings) ++counts[stateOf(*string.source, locale->find(*string.source))];
            counts["total"] = strings.size();
            counts["unused"] = unusedKeys(compiled, *locale->file).size();
            for (const char* state : {"total", "missing", "outdated", "draft", "reviewed", "unused"})
                languages[locale->tag][state] = counts[state];
            if (!options.json)
                std::cout << locale->tag << ": " << counted(strings.size(), "string") << ", " << counts["missing"]
                          << " missing, " << counts["outdated"] << " outdated, " << counts["draft"] << " draft\n";
        }
        if (options.json) printJson({{"languages", languages}});
        if (!options.json && languages.empty())
            std::cout << counted(strings.size(), "string") << ", and no translations yet.\n";
        return fine;
    });
}

int stringsExport(const Options& options) {
    const std::string language = languageAskedFor(options);
    return withProject(options, [&](const Project& project, const Compiled& compiled) {
        const auto strings = exportStringsTo(qs(options.output), project, compiled, options.format, language);
        if (!strings && strings.error().code == "no-language")
            throw UsageError("--language: " + strings.error().message);
        if (!strings) return refuse({strings.error()});
        printFindings(std::cerr, strings->problems);
        std::cout << "Wrote " << printable(options.output) << ", from " << counted(strings->count, "string") << ".\n";
        return fine;
    });
}

int stringsImport(const Options& options) {
    const std::string language = languageAskedFor(options);
    return withProject(options, [&](const Project& before, const Compiled& compiled) {
        const ReadOptions reading{options.file, compiled.schema->languages[0].tag, language, options.encoding};
        const auto records = readStringsFile(qs(options.file), reading);
        const auto plan = records.and_then([&](const Records& read) { return planImport(compiled, read, reading); });
        if (!plan) {
            Finding error = plan.error();
            if (error.code == "encoding" || error.code == "no-language")
                error.message += error.code == "encoding" ? " Use --encoding." : " Use --language.";
            return refuse({error}, options.json);
        }
        Project after = before;
        plan->applyTo(after);
        if (const auto saved = options.dryRun ? Result<void>() : saveProject(before, after); !saved)
            return refuse({saved.error()}, options.json);
        if (options.json) {
            printJson({{"entries", records->entryCount},
                       {"updated", plan->updates.size()},
                       {"unchanged", plan->unchanged},
                       {"unmatched", plan->unmatched},
                       {"problems", findingsJson(plan->problems)["problems"]}});
            return fine;
        }
        printFindings(std::cerr, plan->problems);
        for (const std::string& key : plan->unmatched) std::cout << "No match: " << printable(key) << '\n';
        std::cout << plan->updates.size() << (options.dryRun ? " to update, " : " updated, ") << plan->unchanged
                  << " unchanged, " << plan->unmatched.size() << " unmatched\n";
        return fine;
    });
}

} // namespace befall::cli
