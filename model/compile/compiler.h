#pragma once

#include "model/compile/lowering.h"
#include "model/text/names.h"
#include "runtime/rules/rules.h"

#include <bitset>

namespace befall {

/// How far some texts are translated.
struct Progress {
    struct Counts {
        int done = 0;
        int outdated = 0;
        int drafts = 0;
        int reviewed = 0; ///< of those that are done
    };

    int total = 0;
    std::vector<Counts> locales; ///< for each of Compiled::locales

    Progress& operator+=(const Progress& more);
};

/// The head, an event or a scenario, and all that was derived from it.
struct Unit {
    FilePtr file;
    std::vector<SourceText> texts;
    Names names; ///< that it spells out. Their texts are the head's
    Hash translations = 0;
    Hash outline = 0;
    Lowered lowered;           ///< only the head keeps its `json`, which is large; see packForm
    std::bitset<512> mentions; ///< by mentionBit, to pass over most units when looking for uses
    Progress progress;
    Report report;
    std::vector<std::pair<std::string, Problem>> doubts; ///< about its translations, each with its locale's file
    std::shared_ptr<const Event> event;
    std::shared_ptr<const Scenario> scenario;

    [[nodiscard]] Status status() const { return event ? event->status : Status::Ready; }
    /// Whether a pack holds more of it than its ids.
    [[nodiscard]] bool isPacked(bool withDrafts) const {
        return status() == Status::Ready || (withDrafts && status() == Status::Draft);
    }
};

/// Everything that follows from one value of a project.
struct Compiled {
    std::shared_ptr<const Schema> schema;
    std::shared_ptr<const Rules> rules; ///< never null
    std::map<std::string, std::shared_ptr<const Unit>> units;
    std::vector<std::string> eventFiles; ///< in the schema's order
    Locales locales;                     ///< those in use, in the order of the schema's languages after the first
    Locales allLocales;
    Names translatedIds;
    Names names;
    std::map<std::string, std::vector<Problem>> clashes;
    std::vector<Finding> findings;  ///< errors first, then by file and line
    std::vector<Finding> dismissed; ///< warnings that are not among the findings
    Progress progress;
    int novelties = 0;     ///< see Report
    Index placesTaken = 0; ///< of the schema's paths; those from here on are blank
    bool stale = false;    ///< `befall.json` cannot be read, so the rules are the last good ones

    [[nodiscard]] std::size_t count(Severity severity) const;
    /// The errors that stop an export. Without drafts, they also stop play.
    [[nodiscard]] std::vector<Finding> obstacles(bool withDrafts = false) const;
    [[nodiscard]] const Unit* unit(const std::string& path) const;
    /// Null if the project has no translations into this language.
    [[nodiscard]] const Locale* locale(const std::string& tag) const;
    /// Errors first.
    [[nodiscard]] std::vector<const Finding*> findingsIn(const std::string& path) const;
    /// The forms and traits that the translations ask for.
    [[nodiscard]] std::set<GrammarUse> grammarUsed() const;
    [[nodiscard]] Json packForm(const Unit& unit) const;
    [[nodiscard]] int percentTranslated(std::size_t locale) const {
        return progress.total == 0 ? 100 : progress.locales[locale].done * 100 / progress.total;
    }
};

[[nodiscard]] inline std::size_t mentionBit(const std::string& id) {
    return std::hash<std::string>()(id) % decltype(Unit::mentions)().size();
}

/// Redoes only what differs from `previous`.
[[nodiscard]] std::shared_ptr<const Compiled> compile(const Project& project, const Compiled* previous = nullptr);

} // namespace befall
