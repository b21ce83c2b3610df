#include "model/compile/findings.h"

#include "model/compile/project_checks.h"
#include "model/project/disk.h"
#include "runtime/base/names.h"

#include <QDir>

namespace befall {
namespace {

class Gatherer {
public:
    Gatherer(const Project& project, const Compiled& compiled) : project_(project), compiled_(compiled) {}

    std::vector<Finding> run() && {
        for (const auto& [path, file] : project_.files)
            if (const auto& error = file->error) findings_.push_back(Finding::of(*error, path));
        for (const auto& [path, problems] : compiled_.clashes)
            for (const Problem& problem : problems) add(path, problem);
        for (const auto& locale : compiled_.allLocales)
            for (const Problem& problem : locale->report.problems) add(locale->path, problem);
        for (const auto& [path, unit] : compiled_.units) addUnit(path, *unit);
        for (const GrammarUse& use : compiled_.grammarUsed()) addMissingGrammar(use);
        addDifferentTranslations();
        addUnportableNames();
        for (auto& [path, problem] : checkProject(compiled_)) add(path, std::move(problem));
        std::ranges::stable_sort(findings_, [](const Finding& a, const Finding& b) {
            return std::tie(a.severity, a.file, a.line) < std::tie(b.severity, b.file, b.line);
        });
        const auto repeats = std::ranges::unique(findings_, [](const Finding& a, const Finding& b) {
            return a.file == b.file && a.pointer == b.pointer && a.message == b.message;
        });
        findings_.erase(repeats.begin(), repeats.end());
        return std::move(findings_);
    }

private:
    void add(const std::string& path, Problem problem) {
        if (const auto key = path.starts_with("locales/") ? entryKeyOf(problem.pointer) : std::nullopt) {
            findings_.push_back({std::move(problem), path, project_.find(path)->lineOfEntry(*key)});
            return;
        }
        if (const Unit* unit = compiled_.unit(path); unit && unit->status() == Status::Off)
            problem.severity = Severity::Warning;
        const auto [lines, isNew] = lines_.try_emplace(path);
        if (isNew) lines->second = project_.find(path)->base().lines();
        std::string pointer = problem.pointer;
        while (!pointer.empty() && !lines->second.contains(pointer)) pointer.resize(pointer.rfind('/'));
        findings_.push_back({std::move(problem), path, std::max(1, lines->second[pointer])});
    }

    /// A translation's problem belongs to the file that holds the translation.
    bool addToLocale(const Unit& unit, Problem problem) {
        const std::size_t slash = problem.pointer.rfind('/');
        const auto source = std::ranges::find(unit.texts, problem.pointer.substr(0, slash), &SourceText::pointer);
        if (slash == std::string::npos || source == unit.texts.end()) return false;
        for (const auto& locale : compiled_.locales) {
            const auto translation = locale->find(*source);
            if (locale->tag != problem.pointer.substr(slash + 1) || !translation) continue;
            problem.pointer = childPointer("/strings", translation->key) + "/text";
            problem.message += Notice("Until this translation is fixed, players see the source text.");
            add(locale->path, std::move(problem));
            return true;
        }
        return false;
    }

    void addUnit(const std::string& path, const Unit& unit) {
        if (unit.file->error) return;
        for (const Problem& problem : unit.report.problems)
            if (!addToLocale(unit, problem)) add(path, problem);
        for (const auto& [locale, doubt] : unit.doubts) add(locale, doubt);
        for (const auto& [pointer, image] : unit.lowered.images) {
            auto known = images_.find(image);
            if (known == images_.end()) known = images_.emplace(image, checkImage(image)).first;
            if (const auto& problem = known->second)
                add(path, {Severity::Error, problem->code, pointer, problem->message});
        }
        const std::string id = stringIn(unit.file->json(), "id");
        if (path != headFile && isId(id) && id != stemOf(path) && !compiled_.clashes.contains(path))
            add(path, {Severity::Warning, "file-name", "/id",
                       Notice("The file should be named after its id: %1.json.", safeFileName(id))});
    }

    void addMissingGrammar(const GrammarUse& use) {
        const Locale* locale = compiled_.locale(use.language);
        for (const SourceText& term : compiled_.unit(headFile)->texts) {
            const auto translation = locale && term.key().starts_with(use.terms) ? locale->find(term) : std::nullopt;
            if (!translation ||
                !stringIn(member(*translation->entry, use.isTrait ? "traits" : "forms"), use.name).empty())
                continue;
            add(locale->path,
                {Severity::Warning, "missing-form", childPointer("/strings", translation->key) + "/text",
                 use.isTrait ? Notice("A sentence agrees with its %1, which is not filled in.", quote(use.name))
                             : Notice("A sentence needs its form %1, which is not filled in.", quote(use.name))});
        }
    }

    /// Of the strings that have one source, those that differ from the commonest translation. Terms are left out, since
    /// each agrees with its own noun.
    void addDifferentTranslations() {
        if (compiled_.locales.empty()) return;
        std::unordered_map<std::string_view, const SourceText*> first;
        std::map<std::string_view, std::vector<const SourceText*>> repeated;
        first.reserve(static_cast<std::size_t>(compiled_.progress.total));
        for (const auto& [path, unit] : compiled_.units) {
            for (const SourceText& source : unit->texts) {
                if (!source.isMessage() || !source.counts()) continue;
                if (const auto [known, isNew] = first.try_emplace(source.text, &source); !isNew)
                    repeated.try_emplace(source.text, 1, known->second).first->second.push_back(&source);
            }
        }
        for (const auto& locale : compiled_.locales)
            for (const auto& [text, sources] : repeated) addDifferentTranslations(*locale, sources);
    }

    void addDifferentTranslations(const Locale& locale, const std::vector<const SourceText*>& sources) {
        std::vector<Translation> all;
        for (const SourceText* source : sources)
            if (const auto translation = locale.find(*source); translation && !translation->isOutdated(*source))
                all.push_back(*translation);
        if (std::ranges::all_of(all, [&](const Translation& one) { return one.text == all.front().text; })) return;
        std::unordered_map<std::string_view, int> counts;
        for (const Translation& one : all) ++counts[one.text];
        const Translation& usual =
            *std::ranges::max_element(all, {}, [&](const Translation& one) { return counts[one.text]; });
        for (const Translation& one : all)
            if (one.text != usual.text)
                add(locale.path,
                    {Severity::Warning, "different-translations", childPointer("/strings", one.key) + "/text",
                     Notice("The same source has another translation in %1: %2.", quote(std::string(usual.key)),
                            quote(std::string(usual.text)))});
    }

    /// Names that would keep a colleague on Windows or macOS from checking the project out.
    void addUnportableNames() {
        std::unordered_map<std::string, std::string> spellings;
        std::string_view previous;
        for (const auto& [path, file] : project_.files) {
            // The paths are sorted, so the folders that it shares with the one before have been looked at.
            const auto shared = static_cast<std::size_t>(std::ranges::mismatch(path, previous).in1 - path.begin());
            previous = path;
            for (std::size_t end = shared; end <= path.size(); ++end) {
                end = std::min(path.find('/', end), path.size());
                const std::string part = path.substr(0, end);
                if (const std::string name = fileNameOf(part); isDeviceName(name))
                    add(path, {Severity::Warning, "file-name", "",
                               Notice("Windows forbids the name %1. Rename it to %2.", quote(name),
                                      quote(safeFileName(name)))});
                if (const auto [other, isNew] = spellings.try_emplace(withoutCase(part), part);
                    !isNew && other->second != part)
                    add(path, {Severity::Warning, "file-name", "",
                               Notice("%1 and %2 differ only in letter case, which Windows and macOS do not tell "
                                      "apart. Rename one.",
                                      quote(part), quote(other->second))});
            }
        }
    }

    [[nodiscard]] std::optional<Problem> checkImage(const std::string& image) const {
        const auto full = pathInside(project_.root, image);
        if (!full)
            return Problem{Severity::Error, "outside-project", "",
                           Notice("The picture %1 is outside the project. Copy it into images/.", quote(image))};
        if (QFileInfo(*full).isFile()) return std::nullopt;
        std::vector<std::string> near;
        for (const QFileInfo& other : QFileInfo(*full).dir().entryInfoList(QDir::Files))
            near.push_back(QDir(project_.root).relativeFilePath(other.filePath()).toStdString());
        return Problem{Severity::Error, "missing-image", "",
                       Notice("There is no picture %1 in the project.", quote(image)) + didYouMean(image, near)};
    }

    const Project& project_;
    const Compiled& compiled_;
    std::vector<Finding> findings_;
    std::map<std::string, LineMap> lines_;
    std::map<std::string, std::optional<Problem>> images_;
};

} // namespace

std::vector<Finding> gatherFindings(const Project& project, const Compiled& compiled) {
    return Gatherer(project, compiled).run();
}

std::string describe(const Finding& finding) {
    return finding.file + ':' + std::to_string(finding.line) +
           (finding.severity == Severity::Error ? ": error: " : ": warning: ") + finding.message.english() + " [" +
           finding.code + ']';
}

} // namespace befall
