#pragma once

#include "model/text/source_texts.h"
#include "model/versions/git.h"

namespace befall {

struct EarlierWordings {
    struct Wording {
        std::string text;
        Commit commit; ///< that brought it; empty if it is only saved
    };
    std::vector<Wording> wordings; ///< the newest first
    bool isInGit = false;
};

/// Of one translation, in the saved project and in the last 100 commits that changed its file.
[[nodiscard]] EarlierWordings earlierWordings(const Project& saved, const std::string& locale, const SourceText& source,
                                              const std::atomic<bool>& cancelled);

} // namespace befall
