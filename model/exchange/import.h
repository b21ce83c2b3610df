#pragma once

#include "model/compile/compiler.h"
#include "model/exchange/records.h"

namespace befall {

/// What importing a file would do: a three-way merge of the project, the file, and what the file was when it went out.
struct ImportPlan : Warnings {
    struct Change {
        enum class Sort : std::uint8_t {
            Plain,
            Conflict,   ///< both sides changed it; whichever text loses stays in the entry
            Blank,      ///< it would erase a translation
            SourceCopy, ///< it would put the source in a translation's place
        };
        Sort sort = Sort::Plain;
        std::string language;
        std::string key;
        std::string mine;
        std::string theirs;
        std::string state;     ///< if theirs is taken, as stateOf has it
        std::string comment;   ///< if the project does not have it yet
        bool isTaken = true;   ///< at first, only a plain change is
        bool isBroken = false; ///< theirs has a mistake, so players would not get it
        std::string source = {};
        std::string myState = {};

        std::string localePath = {};
        std::string entryKey = {};
        Json entryIfTaken = {};
        Json entryIfNot = {};
    };
    std::vector<Change> changes;
    std::size_t unchanged = 0; ///< besides the changes that are not taken
    std::vector<std::string> unmatched;

    void takeAll(Change::Sort sort, bool isTaken);
    [[nodiscard]] std::size_t takenCount() const;
    void applyTo(Project& project) const;
};

/// `options.language` is for records that name none; if they name several, only that one is taken.
[[nodiscard]] Result<ImportPlan> planImport(const Compiled& compiled, const Records& records,
                                            const ReadOptions& options);

} // namespace befall
