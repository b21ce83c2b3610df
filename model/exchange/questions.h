#pragma once

#include "model/edit/comments.h"
#include "model/exchange/import_plan.h"
#include "model/translate/strings.h"

// The comments on strings, as they go out with a file and come back in it.
namespace befall {

class StringThreads {
public:
    StringThreads(const Project& project, const Compiled& compiled);

    /// A line for each comment. Questions serve every language; what a reviewer sent back, only its own.
    [[nodiscard]] std::string quoted(const StringRef& string, const std::vector<std::string>& languages) const;

    struct Remarks {
        std::string note;
        std::optional<ImportPlan::Question> question;
    };
    /// Sorts what a record says besides its text, and drops what the project has already.
    [[nodiscard]] Remarks remarksOf(const Record& record, const StringRef& string, const std::string& language) const;

private:
    [[nodiscard]] std::span<const Thread> on(const StringRef& string) const;

    std::map<Address, std::vector<Thread>> threads_;
};

} // namespace befall
