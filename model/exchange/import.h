#pragma once

#include "model/compile/compiler.h"
#include "model/exchange/records.h"

namespace befall {

/// What importing a file would do.
struct ImportPlan {
    struct Update {
        std::string language;
        std::string key;
        std::string before;
        std::string after;
        std::string state; ///< as stateOf has it
    };
    std::vector<Update> updates;
    std::size_t unchanged = 0;
    std::vector<std::string> unmatched;
    std::vector<Finding> problems;
    std::map<std::string, File::Patch> patches; ///< by locale file, which may be new

    void applyTo(Project& project) const;
};

/// `options.language` is for records that name none; if they name several, only that one is taken.
[[nodiscard]] Result<ImportPlan> planImport(const Compiled& compiled, const Records& records,
                                            const ReadOptions& options);

} // namespace befall
