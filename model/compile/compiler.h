#pragma once

#include "model/compile/lowering.h"
#include "runtime/rules/rules.h"

namespace befall {

/// The head, an event or a scenario, and all that was derived from it.
struct Unit {
    FilePtr file;
    std::vector<SourceText> texts;
    Hash translations = 0;
    Hash outline = 0;
    Lowered lowered;
    Report report;
    std::shared_ptr<const Event> event;
    std::shared_ptr<const Scenario> scenario;
};

/// Everything that follows from one value of a project.
struct Compiled {
    std::shared_ptr<const Schema> schema;
    std::shared_ptr<const Rules> rules; ///< never null
    std::map<std::string, std::shared_ptr<const Unit>> units;
    std::vector<std::string> eventFiles; ///< in the schema's order
    Locales locales;                     ///< those in use, in the order of the schema's languages after the first
    Locales allLocales;
    std::map<std::string, std::vector<Problem>> clashes;
    std::vector<Finding> findings; ///< errors first, then by file and line
    bool stale = false;            ///< `befall.json` cannot be read, so the rules are the last good ones

    [[nodiscard]] std::size_t count(Severity severity) const;
    [[nodiscard]] const Unit* unit(const std::string& path) const;
};

/// Redoes only what differs from `previous`.
[[nodiscard]] std::shared_ptr<const Compiled> compile(const Project& project, const Compiled* previous = nullptr);

} // namespace befall
