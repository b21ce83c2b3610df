#pragma once

#include "runtime/preview/choice_preview.h"
#include "runtime/save/save.h"

// A playthrough is printed while it is played, since its log may be far larger than memory.
namespace befall::cli {

/// On one line: price, changes and odds.
[[nodiscard]] std::string previewText(const World& world, const Formatter& format, const ChoicePreview& preview);

/// For a person.
class LogPrinter {
public:
    explicit LogPrinter(Index language) : language_(language) {}

    void tell(const World& world, const Entry& entry);
    void summarize(const World& world) const;

private:
    Index language_;
    double shownTurn_ = -1;
};

/// For a script: one JSON object that begins with the log, and has one item of a list on each line.
class JsonLogPrinter {
public:
    explicit JsonLogPrinter(Index language) : language_(language) {}

    void tell(const World& world, const Entry& entry);
    /// `skipped` is null, or the inputs of a replay that no longer apply.
    void finish(const World& world, const std::vector<Dropped>& dropped, const Json& skipped = {});

private:
    void begin();
    void addItem(const Json& item);
    void nextList(const char* key);

    Index language_;
    bool begun_ = false;
    bool listHasItems_ = false;
};

} // namespace befall::cli
