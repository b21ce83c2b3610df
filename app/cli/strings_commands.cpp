#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/edit/creation.h"
#include "model/exchange/columns.h"
#include "model/exchange/exchange.h"
#include "model/exchange/import.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "model/text/language_names.h"
#include "model/text/locale_data.h"
#include "model/translate/strings.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

using Change = ImportPlan::Change;

std::string languageFrom(const std::string& typed, const std::string& complaint) {
    if (std::string named = languageNamed(typed); !named.empty()) return named;
    const auto tag = canonicalTag(typed);
    if (!tag) throw UsageError(complaint + tag.error().english());
    return *tag;
}

std::map<std::string, std::string> rolesAskedFor(const Options& options) {
    std::map<std::string, std::string> roles;
    for (const std::string& column : options.columns) {
        const std::size_t equals = column.rfind('=');
        if (equals == std::string::npos) throw UsageError("--column: write HEADING=ROLE, such as Polski=pl.");
        const std::string role = qs(column.substr(equals + 1)).trimmed().toLower().toStdString();
        roles[column.substr(0, equals)] =
            std::ranges::count(columnRoles, role) > 0
                ? role
                : languageFrom(role, "--column: a role is " + join(columnRoles, ", ") + " or a language. ");
    }
    return roles;
}

/// Says what was done about a problem, and by which flag to have it otherwise.
Finding withAdvice(Finding finding, const Options& options) {
    const std::string& code = finding.code;
    const bool isError = finding.severity == Severity::Error;
    if (code == "encoding") finding.message += verbatim("Or use --encoding.");
    if (code == "no-language") finding.message += verbatim("Use --language.");
    if (code == "unread-column" || (code == "unknown-language" && !isError))
        finding.message += verbatim("Use --column.");
    if (code == "conflict")
        finding.message +=
            verbatim(options.take == "mine" ? "The project's text stays, and the file's is kept beside it."
                                            : "The file's text is taken, and the project's is kept beside it.");
    if ((code == "blank" || code == "source-copy") && !options.takesBlanks)
        finding.message += verbatim("The translation stays, unless you use --take-blanks.");
    return finding;
}

Json importJson(const Records& records, const ImportPlan& plan) {
    Json json = {{"entries", records.entryCount},
                 {"updated", plan.takenCount()},
                 {"unchanged", plan.unchanged + plan.changes.size() - plan.takenCount()},
                 {"unmatched", plan.unmatched},
                 {"problems", findingsJson(plan.problems)["problems"]},
                 {"conflicts", Json::array()},
                 {"changes", Json::array()},
                 {"questions", Json::array()}};
    for (const auto& [thread, text] : plan.questions)
        json["questions"].push_back({{"key", thread.about}, {"language", thread.language}, {"text", text}});
    for (const Change& change : plan.changes) {
        Json item = {
            {"key", change.key}, {"language", change.language}, {"mine", change.mine}, {"theirs", change.theirs}};
        if (change.likeness > 0) item["likeness"] = change.likeness;
        if (change.sort == Change::Sort::Conflict) json["conflicts"].push_back(item);
        if (change.isTaken) json["changes"].push_back(item);
    }
    return json;
}

constexpr std::array wordSorts = {"missing", "outdated", "draft", "translated", "reviewed", "repeated"};

/// Adds `words` and `groups`, and gives the same as a table.
TextTable addWords(Json& json, const std::string& heading, std::map<std::string, WordCounts> groups) {
    TextTable table = {{heading}};
    table[0].insert(table[0].end(), wordSorts.begin(), wordSorts.end());
    WordCounts total;
    const auto add = [&](const std::string& name, WordCounts& counts, Json& into) {
        table.push_back({name});
        for (const char* sort : wordSorts) {
            into[sort] = counts[sort];
            table.back().push_back(std::to_string(counts[sort]));
        }
    };
    for (auto& [group, counts] : groups) {
        add(group.empty() ? "(no group)" : group, counts, json["groups"][group]);
        for (const auto& [sort, count] : counts) total[sort] += count;
    }
    add("All", total, json["words"]);
    return table;
}

int importFile(const Options& options, const std::string& file, std::optional<FileUse> use) {
    const std::string language = languageAskedFor(options);
    const std::map<std::string, std::string> roles = rolesAskedFor(options);
    const Project before = readableProject(options);
    const auto compiled = compile(before);
    const ReadOptions reading = withLanguagesOf(*compiled, {file, "", language, options.encoding, {}, roles, use});
    const auto records = readStringsFile(reading);
    auto plan = records.and_then([&](const Records& read) { return planImport(before, *compiled, read, reading); });
    if (!plan && plan.error().code == "unknown-column") throw UsageError("--column: " + plan.error().message.english());
    if (!plan) throw CommandError({withAdvice(plan.error(), options)});
    plan->takeAll(Change::Sort::Conflict, options.take == "theirs");
    for (const auto sort : {Change::Sort::Blank, Change::Sort::SourceCopy}) plan->takeAll(sort, options.takesBlanks);
    for (Finding& problem : plan->problems) problem = withAdvice(problem, options);
    Project after = before;
    plan->applyTo(after);
    if (!options.dryRun) orStop(saveProject(before, after));
    const Json result = importJson(*records, *plan);
    if (options.json) {
        printJson(result);
        return fine;
    }
    printFindings(std::cerr, plan->problems);
    for (const std::string& key : plan->unmatched) std::cout << "No match: " << printable(key) << '\n';
    std::cout << result["updated"] << (options.dryRun ? " to update, " : " updated, ") << result["unchanged"]
              << " unchanged, " << plan->unmatched.size() << " unmatched"
              << (result["conflicts"].empty() ? "" : ", " + counted(result["conflicts"].size(), "conflict"))
              << (plan->questions.empty() ? "" : ", " + counted(plan->questions.size(), "question")) << '\n';
    return fine;
}

} // namespace

std::string languageAskedFor(const Options& options) {
    return options.language.empty() ? "" : languageFrom(options.language, "--language: ");
}

// A file that cannot be read has texts that would quietly go missing.
Project readableProject(const Options& options) {
    Project project = orStop(openProject(qs(options.source)));
    std::vector<Finding> unreadable;
    for (const auto& [path, file] : project.files)
        if (const auto& error = file->error; error && !isForEditorOnly(path))
            unreadable.push_back(Finding::of(*error, path));
    if (!unreadable.empty()) throw CommandError(unreadable);
    return project;
}

int stringsStatus(const Options& options) {
    const Project project = readableProject(options);
    const auto compiled = compile(project);
    std::vector<StringRef> strings = stringsOf(*compiled);
    std::erase_if(strings, [&](const StringRef& string) { return !string.source->counts(options.withDrafts); });
    Json languages = Json::object();
    std::vector<TextTable> tables;
    for (const auto& locale : compiled->locales) {
        std::map<std::string, std::size_t> counts;
        for (const StringRef& string : strings) ++counts[stateOf(*string.source, locale->find(*string.source))];
        counts["total"] = strings.size();
        counts["unused"] = unusedKeys(*compiled, *locale->file).size();
        for (const char* state : {"total", "missing", "outdated", "draft", "reviewed", "unused"})
            languages[locale->tag][state] = counts[state];
        if (!options.json)
            std::cout << locale->tag << ": " << counted(strings.size(), "string") << ", " << counts["missing"]
                      << " missing, " << counts["outdated"] << " outdated, " << counts["draft"] << " draft"
                      << (counts["reviewed"] > 0 ? ", " + std::to_string(counts["reviewed"]) + " reviewed\n" : "\n");
        tables.push_back(
            addWords(languages[locale->tag], "Words for " + locale->tag, wordsByGroup(strings, locale.get())));
    }
    Json json = {{"languages", languages}};
    const TextTable forNew = addWords(json, "Words for a new language", wordsByGroup(strings, nullptr));
    if (options.json) {
        printJson(json);
        return fine;
    }
    if (languages.empty()) std::cout << counted(strings.size(), "string") << ", and no translations yet.\n";
    if (languages.empty()) printTable(forNew);
    for (const TextTable& table : tables) printTable(table);
    return fine;
}

int stringsExport(const Options& options) {
    const std::string language = languageAskedFor(options);
    const Project project = readableProject(options);
    ExportScope scope{options.withDrafts, options.states, {}, options.withQuestions, options.isGlossary};
    if (options.group) {
        const std::vector<std::string> files = orRefuseName(eventFilesIn(project, options.group));
        scope.files.emplace(files.begin(), files.end());
    }
    const auto strings =
        exportStringsTo(qs(options.output), project, *compile(project), options.format, language, scope);
    if (!strings && strings.error().code == "no-language")
        throw UsageError("--language: " + strings.error().message.english());
    if (!strings && strings.error().code == "wrong-format")
        throw UsageError("--format: " + strings.error().message.english());
    if (!strings) throw CommandError({strings.error()});
    printFindings(std::cerr, strings->problems);
    std::cout << "Wrote " << printable(options.output) << ", from "
              << counted(strings->count, options.isGlossary ? "term" : "string") << ".\n";
    return fine;
}

int stringsImport(const Options& options) {
    return importFile(options, options.file, options.isGlossary ? std::optional(FileUse::Glossary) : std::nullopt);
}

int stringsPrefill(const Options& options) {
    return importFile(options, options.file.empty() ? options.source : options.file, FileUse::Memory);
}

} // namespace befall::cli
