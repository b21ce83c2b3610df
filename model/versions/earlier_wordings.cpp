#include "model/versions/earlier_wordings.h"

#include "model/text/locale.h"

namespace befall {

EarlierWordings earlierWordings(const Project& saved, const std::string& locale, const SourceText& source,
                                const std::atomic<bool>& cancelled) {
    constexpr int mostCommits = 100;
    EarlierWordings found;
    const auto add = [&](const FilePtr& file, const Commit& commit) {
        const auto translation = file && !file->error ? translationIn(*file, source) : std::nullopt;
        if (!translation) return;
        if (found.wordings.empty() || found.wordings.back().text != translation->text)
            found.wordings.push_back({std::string(translation->text), {}});
        found.wordings.back().commit = commit;
    };
    add(saved.find(locale), {});
    for (const Commit& commit : recentCommits(saved.root, qs(locale), mostCommits)) {
        if (cancelled) break;
        found.isInGit = true;
        add(fileInCommit(saved.root, commit, locale), commit);
    }
    return found;
}

} // namespace befall
