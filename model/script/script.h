#pragma once

#include "model/words/prose.h"

namespace befall {

/// A line of players' words, and when it is shown.
struct ScriptLine {
    std::vector<ProseRun> runs;
    std::string remark = {};
};

/// An event, a choice or an outcome, in words.
struct ScriptNode {
    enum class Sort : std::uint8_t { Event, Choice, Outcome };
    Sort sort = Sort::Event;
    std::string path;
    std::vector<ProseRun> heading;
    std::string image = {};
    std::vector<std::string> terms = {}; ///< on which it happens or is offered
    std::vector<ScriptLine> lines = {};
    std::vector<CodeWords::Worded> effects = {};
    std::vector<ScriptNode> branches = {};
};

struct EventScript {
    struct Chapter {
        std::string title;
        std::vector<ScriptNode> events;
    };
    std::string title;
    std::string language;
    std::string summary;
    std::vector<Chapter> chapters; ///< one for each group
    std::size_t eventCount = 0;
};

struct ScriptOptions {
    std::string language = {};             ///< empty for the source language
    std::optional<std::string> group = {}; ///< with the groups in it
};

/// Fails with `unknown-name` for a language or a group that the project lacks.
[[nodiscard]] Result<EventScript> scriptOf(const Project& project, const Compiled& compiled,
                                           const ScriptOptions& options);

/// As Markdown if `path` ends in `.md`, and otherwise as one HTML page that holds its pictures.
Result<void> writeScript(const EventScript& script, const Project& project, const QString& path);

} // namespace befall
