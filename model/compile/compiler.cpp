#include "model/compile/compiler.h"

#include "model/analysis/event_checks.h"
#include "model/compile/dismissal.h"
#include "model/compile/findings.h"
#include "model/compile/reuse.h"
#include "model/project/parallel.h"
#include "model/text/locale_data.h"
#include "model/text/translation_checks.h"
#include "runtime/base/names.h"
#include "runtime/rules/pack.h"
#include "runtime/rules/read_schema.h"

namespace befall {
namespace {

void addTo(Progress::Counts& counts, const SourceText& source, const Translation& translation) {
    if (translation.isOutdated(source)) {
        ++counts.outdated;
    } else if (translation.state == "draft") {
        ++counts.drafts;
    } else {
        ++counts.done;
        counts.reviewed += translation.state == "reviewed" ? 1 : 0;
    }
}

std::shared_ptr<const Unit> sealed(Unit unit) {
    for (const Use& use : unit.report.uses) unit.mentions.set(mentionBit(use.id));
    unit.report.uses.shrink_to_fit();
    unit.texts.shrink_to_fit();
    return std::make_shared<const Unit>(std::move(unit));
}

class Compiler {
public:
    Compiler(const Project& project, const Compiled* previous) : project_(project), previous_(previous) {}

    Compiled run() && {
        const FilePtr head = project_.find(headFile);
        if (!head || head->error) return withoutHead();
        if (previous_ && previous_->schema->format != project_.format()) previous_ = nullptr;
        readLanguages();
        gatherNames();
        sameLanguages_ =
            previous_ && !previous_->stale && previous_->schema->languages[0].tag == sourceTag_ &&
            previous_->locales == out_.locales &&
            member(previous_->unit(headFile)->file->json(), "max_length") == member(head->json(), "max_length");
        standards_ = hashOf(sourceTag_ + member(head->json(), "max_length").dump());
        for (const auto& locale : out_.locales)
            standards_ = mix(standards_, hashOf(locale->path + member(locale->file->base().json(), "glossary").dump()));
        const std::vector<std::string> events = project_.filesIn("events");
        if (previous_ && isSchemaCurrent(events))
            reuseSchema();
        else if (!canKeepPlaces() || !buildSchema(inKeptOrder(previous_->eventFiles, events), true))
            buildSchema(inUsualOrder(events), false);

        std::vector<std::shared_ptr<const Unit>> units(out_.eventFiles.size());
        inParallel(units.size(), [&](std::size_t i) { units[i] = unitOf(out_.eventFiles[i], static_cast<Index>(i)); });
        std::vector<std::shared_ptr<const Event>> compiledEvents;
        compiledEvents.reserve(units.size());
        for (std::size_t i = 0; i < units.size(); ++i) {
            compiledEvents.push_back(units[i]->event);
            out_.units.emplace_hint(out_.units.end(), out_.eventFiles[i], std::move(units[i]));
        }
        for (const std::string& path : events)
            if (!out_.units.contains(path)) out_.units[path] = unitOf(path, noIndex);
        auto scenarios = compileScenarios();
        int packFormat = 1;
        for (const auto& [path, unit] : out_.units)
            if (unit->isPacked(true)) packFormat = std::max(packFormat, unit->report.packFormat);
        out_.rules =
            std::make_shared<const Rules>(out_.schema, std::move(compiledEvents), std::move(scenarios), packFormat);
        for (Finding& finding : gatherFindings(project_, out_))
            (reasonForDismissing(project_, finding).empty() ? out_.findings : out_.dismissed)
                .push_back(std::move(finding));
        out_.progress.locales.resize(out_.locales.size());
        for (const auto& [path, unit] : out_.units) {
            out_.novelties += unit->report.novelties;
            out_.progress += unit->progress;
        }
        return std::move(out_);
    }

private:
    Compiled withoutHead() {
        if (previous_) {
            out_ = *previous_;
        } else {
            const Json empty = Json::object();
            Report unheard;
            out_.schema = std::make_shared<const Schema>(SchemaReader(empty, unheard).finish());
            out_.rules = std::make_shared<const Rules>(out_.schema, std::vector<std::shared_ptr<const Event>>(),
                                                       std::vector<std::shared_ptr<const Scenario>>());
        }
        out_.stale = true;
        out_.findings = gatherFindings(project_, Compiled());
        return std::move(out_);
    }

    void readLanguages() {
        const Json& written = member(project_.json(headFile), "language");
        const auto tag = canonicalTag(written.is_null() ? "en" : stringIn(project_.json(headFile), "language"));
        sourceTag_ = tag.value_or("en");
        if (!tag) out_.clashes[headFile].push_back({Severity::Error, "unknown-language", "/language", tag.error()});
        const std::vector<std::string> paths = project_.filesIn("locales");
        std::vector<std::future<std::shared_ptr<const Locale>>> reading;
        reading.reserve(paths.size());
        for (const std::string& path : paths) {
            const FilePtr file = project_.find(path);
            std::shared_ptr<const Locale> known;
            if (previous_)
                for (const auto& old : previous_->allLocales)
                    if (old->path == path) known = old;
            constexpr std::size_t worthAThread = 5000;
            const bool isSlow = !known && member(file->base().json(), "strings").size() > worthAThread;
            reading.push_back(std::async(isSlow ? std::launch::async : std::launch::deferred, [=] {
                return known && known->file == file ? known : std::make_shared<const Locale>(path, file, known.get());
            }));
        }
        for (auto& read : reading) {
            const std::shared_ptr<const Locale> locale = read.get();
            const std::string& path = locale->path;
            out_.allLocales.push_back(locale);
            if (locale->tag == sourceTag_ ||
                std::ranges::any_of(out_.locales, [&](const auto& other) { return other->tag == locale->tag; }))
                out_.clashes[path].push_back(
                    {Severity::Warning, "duplicate-language", "",
                     Notice("The project already has the language %1, so this file is not used.", quote(locale->tag))});
            else if (!locale->tag.empty())
                out_.locales.push_back(locale);
        }
    }

    void gatherNames() {
        out_.translatedIds = translatedIdsIn(project_.json(headFile));
        if (out_.translatedIds.empty()) return;
        for (const auto& [path, file] : project_.files) {
            const Unit* old =
                previous_ && previous_->translatedIds == out_.translatedIds ? previous_->unit(path) : nullptr;
            if (holdsRules(path))
                out_.names.merge(old && old->file == file ? Names(old->names)
                                                          : namesIn(path, file->json(), out_.translatedIds));
        }
    }

    /// The unit from before, if neither its file nor its translations have changed.
    [[nodiscard]] std::shared_ptr<const Unit> unchanged(const std::string& path) const {
        if (!previous_) return nullptr;
        const auto old = previous_->units.find(path);
        if (old == previous_->units.end() || old->second->file != project_.find(path)) return nullptr;
        return sameLanguages_ || old->second->translations == fingerprint(old->second->texts) ? old->second : nullptr;
    }

    /// Changes when any translation of these texts does, or what it is checked against.
    [[nodiscard]] Hash fingerprint(const std::vector<SourceText>& texts) const {
        Hash hash = 0;
        for (const auto& locale : out_.locales) {
            hash = mix(hash, hashOf(locale->tag));
            for (const SourceText& source : texts) {
                const auto translation = locale->find(source);
                hash = mix(hash, translation ? hashOf(translation->text) : 0);
                if (translation)
                    hash = mix(hash, (translation->isOutdated(source) ? 1 : 0) + hashOf(translation->state) +
                                         hashOf(translation->key));
                for (const char* table : {"forms", "traits"})
                    if (translation && source.isTerm())
                        hash = mix(hash, hashOf(member(*translation->entry, table).dump()));
            }
        }
        return mix(hash, standards_);
    }

    [[nodiscard]] bool hasSameOutline(const Unit& old, const std::string& path) const {
        const FilePtr file = project_.find(path);
        return old.file == file || old.outline == outlineFingerprint(*file);
    }

    [[nodiscard]] bool canKeepPlaces() const {
        if (!previous_ || previous_->stale) return false;
        constexpr std::ptrdiff_t fewBlanks = 1000;
        const std::vector<PathOutline>& paths = previous_->schema->paths;
        return std::ranges::count(paths, noIndex, &PathOutline::event) <= fewBlanks + (std::ssize(paths) / 2) &&
               declarationsFingerprint(previous_->unit(headFile)->file->json()) ==
                   declarationsFingerprint(project_.json(headFile));
    }

    [[nodiscard]] bool isSchemaCurrent(const std::vector<std::string>& events) const {
        if (previous_->stale || !unchanged(headFile) || previous_->names != out_.names) return false;
        const auto eventCount =
            std::ranges::count_if(previous_->units, [](const auto& unit) { return unit.first.starts_with("events/"); });
        return eventCount == std::ssize(events) && std::ranges::all_of(events, [&](const std::string& path) {
                   const Unit* old = previous_->unit(path);
                   return old && hasSameOutline(*old, path);
               });
    }

    void reuseSchema() {
        out_.schema = previous_->schema;
        out_.eventFiles = previous_->eventFiles;
        out_.placesTaken = previous_->placesTaken;
        out_.units[headFile] = unchanged(headFile);
        for (const auto& [path, problems] : previous_->clashes)
            if (path.starts_with("events/")) out_.clashes[path] = problems;
    }

    [[nodiscard]] Unit lowerFile(const std::string& path, const Json& json) const {
        Unit unit;
        unit.file = project_.find(path);
        unit.texts = sourceTextsOf(path, json, project_.format());
        unit.names = namesIn(path, json, out_.translatedIds);
        if (path == headFile) std::ranges::transform(out_.names, std::back_inserter(unit.texts), sourceTextOfName);
        unit.translations = fingerprint(unit.texts);
        unit.lowered = lower(json, ownerOfFile(path), unit.texts, sourceTag_, out_.locales, project_.json(headFile));
        unit.report.problems = unit.lowered.problems;
        unit.progress.locales.resize(out_.locales.size());
        for (const SourceText& source : unit.texts) {
            if (!source.counts()) continue;
            ++unit.progress.total;
            for (std::size_t i = 0; i < out_.locales.size(); ++i) {
                const Locale& locale = *out_.locales[i];
                const auto found = locale.find(source);
                if (!found) continue;
                addTo(unit.progress.locales[i], source, *found);
                for (Problem& doubt : checkTranslation(source, *found, locale, sourceTag_, project_.json(headFile))) {
                    doubt.pointer = childPointer("/strings", found->key) + "/text";
                    unit.doubts.emplace_back(locale.path, std::move(doubt));
                }
            }
        }
        return unit;
    }

    /// The file that is named after an id is the one that keeps it; a copy gets the error.
    [[nodiscard]] std::vector<std::string> inUsualOrder(std::vector<std::string> events) const {
        std::ranges::stable_partition(
            events, [&](const std::string& path) { return stringIn(project_.json(path), "id") == stemOf(path); });
        return events;
    }

    /// Where the event's paths were, if they can stay there.
    [[nodiscard]] std::optional<Index> keptPlace(const std::string& path) const {
        const Unit* old = previous_->unit(path);
        return old && old->event && hasSameOutline(*old, path) ? std::optional(old->event->node.place) : std::nullopt;
    }

    /// With `keepsPlaces` it gives up at an id that is refused, since the order decides which file is blamed.
    bool buildSchema(const std::vector<std::string>& ordered, bool keepsPlaces) {
        out_.eventFiles.clear();
        out_.placesTaken = keepsPlaces ? previous_->placesTaken : 0;
        Unit head = lowerFile(headFile, project_.json(headFile));
        if (auto problem = checkFormat(head.file->json(), "project"))
            head.report.problems.push_back(std::move(*problem));
        for (const FieldSpec& field : allFields())
            if (const std::string key(field.key); field.owners == owners::Pack && head.lowered.json.erase(key) > 0)
                head.report.warn("unknown-field", childPointer("", key),
                                 Notice("The field %1 means nothing here and is ignored.", quote(key)));
        if (!head.lowered.names.empty()) head.lowered.json["names"] = Json::object();
        for (auto& [name, translations] : std::exchange(head.lowered.names, {}))
            appendMember(head.lowered.json["names"], name, std::move(translations));
        head.lowered.json["languages"].push_back(languageJson(sourceTag_));
        for (const auto& locale : out_.locales) head.lowered.json["languages"].push_back(languageJson(locale->tag));

        SchemaReader reader(head.lowered.json, head.report);
        std::unordered_map<std::string, std::string> fileOfId;
        for (const std::string& path : ordered) {
            Report report;
            const FilePtr file = project_.find(path);
            const std::string id = file->error ? stemOf(path) : stringIn(file->json(), "id");
            const std::optional<Index> kept = keepsPlaces ? keptPlace(path) : std::nullopt;
            reader.nextPlace = kept.value_or(out_.placesTaken);
            if (file->error ? reader.addUnreadableEvent(id, report) : reader.addEvent(file->json(), report)) {
                out_.eventFiles.push_back(path);
                out_.placesTaken = std::max(out_.placesTaken, reader.nextPlace);
                fileOfId[id] = path;
            } else if (keepsPlaces) {
                return false;
            } else if (!file->error) {
                if (fileOfId.contains(id))
                    report.problems.back().message += Notice("The other is in %1.", fileOfId[id]);
                out_.clashes[path] = std::move(report.problems);
            }
        }
        constexpr Index spareShare = 16;
        out_.schema = std::make_shared<const Schema>(
            std::move(reader).finish(keepsPlaces && out_.placesTaken <= sizeOf(previous_->schema->paths)
                                         ? sizeOf(previous_->schema->paths)
                                         : out_.placesTaken + (out_.placesTaken / spareShare)));
        out_.units[headFile] = sealed(std::move(head));
        if (keepsPlaces) reusable_.emplace(*previous_, out_, project_);
        return true;
    }

    /// `position` is the event's in the schema; noIndex for a scenario, or an event that has none.
    [[nodiscard]] std::shared_ptr<const Unit> unitOf(const std::string& path, Index position) const {
        const bool isSameSchema = previous_ && previous_->schema == out_.schema;
        if (auto same = isSameSchema || reusable_ ? unchanged(path) : nullptr;
            same && (!reusable_ || reusable_->includes(*same, position)))
            return same;
        const bool isEvent = path.starts_with("events/");
        // An event that cannot be read keeps its id, so that those that name it do not all break too.
        Unit unit = isEvent && project_.find(path)->error ? lowerFile(path, {{"id", stemOf(path)}})
                                                          : lowerFile(path, project_.json(path));
        if (isEvent) unit.outline = outlineFingerprint(*unit.file);
        if (position != noIndex) {
            Event event = readEvent(unit.lowered.json, *out_.schema, position, unit.report);
            event.broken = event.broken || unit.file->error;
            if (!event.broken && !unit.report.firstError()) checkEvent(*out_.schema, event, unit.report);
            unit.event = std::make_shared<const Event>(std::move(event));
        } else if (!isEvent && !unit.file->error) {
            unit.scenario =
                std::make_shared<const Scenario>(readScenario(unit.lowered.json, *out_.schema, unit.report));
            if (!unit.report.firstError()) checkScenario(*out_.schema, *unit.scenario, unit.report);
        }
        unit.lowered.json = nullptr;
        return sealed(std::move(unit));
    }

    std::vector<std::shared_ptr<const Scenario>> compileScenarios() {
        std::vector<std::shared_ptr<const Scenario>> scenarios;
        IdIndex ids;
        for (const std::string& path : project_.filesIn("scenarios")) {
            const auto& scenario = (out_.units[path] = unitOf(path, noIndex))->scenario;
            if (!scenario || !isId(scenario->id)) continue;
            if (Report report; ids.add(*scenario, 0, report))
                scenarios.push_back(scenario);
            else
                out_.clashes[path] = std::move(report.problems);
        }
        return scenarios;
    }

    const Project& project_;
    const Compiled* previous_;
    Compiled out_;
    std::string sourceTag_;
    Hash standards_ = 0; ///< what translations are checked against
    bool sameLanguages_ = false;
    std::optional<ReusableUnits> reusable_;
};

} // namespace

Progress& Progress::operator+=(const Progress& more) {
    total += more.total;
    for (std::size_t i = 0; i < locales.size(); ++i) {
        locales[i].done += more.locales[i].done;
        locales[i].outdated += more.locales[i].outdated;
        locales[i].drafts += more.locales[i].drafts;
        locales[i].reviewed += more.locales[i].reviewed;
    }
    return *this;
}

std::size_t Compiled::count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
}

std::vector<Finding> Compiled::obstacles(bool withDrafts) const {
    std::vector<Finding> errors;
    for (const Finding& finding : findings) {
        if (finding.severity != Severity::Error) break;
        if (const Unit* own = unit(finding.file); !own || own->isPacked(withDrafts)) errors.push_back(finding);
    }
    return errors;
}

const Unit* Compiled::unit(const std::string& path) const {
    const auto found = units.find(path);
    return found == units.end() ? nullptr : found->second.get();
}

const Locale* Compiled::locale(const std::string& tag) const {
    const auto found = std::ranges::find(locales, tag, &Locale::tag);
    return found == locales.end() ? nullptr : found->get();
}

std::vector<const Finding*> Compiled::findingsIn(const std::string& path) const {
    std::vector<const Finding*> found;
    const auto placeOf = [](const Finding& finding) {
        return std::pair(finding.severity, std::string_view(finding.file));
    };
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (const Finding& finding :
             std::ranges::equal_range(findings, std::pair(severity, std::string_view(path)), {}, placeOf))
            found.push_back(&finding);
    return found;
}

std::set<GrammarUse> Compiled::grammarUsed() const {
    std::set<GrammarUse> used;
    for (const auto& [path, own] : units) used.insert(own->report.grammar.begin(), own->report.grammar.end());
    return used;
}

Json Compiled::packForm(const Unit& unit) const {
    if (!unit.lowered.json.is_null()) return unit.lowered.json;
    return lower(unit.file->json(), unit.event ? owners::Event : owners::Scenario, unit.texts, schema->languages[0].tag,
                 locales, this->unit(headFile)->file->json())
        .json;
}

std::shared_ptr<const Compiled> compile(const Project& project, const Compiled* previous) {
    return std::make_shared<const Compiled>(Compiler(project, previous).run());
}

} // namespace befall
