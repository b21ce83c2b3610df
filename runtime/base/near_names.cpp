#include "runtime/base/near_names.h"

#include <algorithm>
#include <span>

namespace befall {
namespace {

constexpr std::size_t longestSought = 80;
constexpr std::size_t mostEdits = 3;

/// Walks the sorted names as a trie, with a row of the table of edit distances for each letter.
struct NearSearch {
    using Row = std::array<std::uint8_t, longestSought + 1>;
    using Entries = std::span<const std::pair<std::string, Index>>;

    std::string sought;
    std::size_t limit = 0;
    std::vector<Index> found = {};

    [[nodiscard]] Row rowOf(std::string_view begun, const Row& above, const Row& twoAbove) const {
        const std::size_t i = begun.size();
        Row row{static_cast<std::uint8_t>(i)};
        for (std::size_t j = 1; j <= sought.size(); ++j) {
            int edits = std::min(
                {above.at(j) + 1, row.at(j - 1) + 1, above.at(j - 1) + (begun.back() == sought[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && begun.back() == sought[j - 2] && begun[i - 2] == sought[j - 1])
                edits = std::min(edits, twoAbove.at(j - 2) + 1);
            row.at(j) = static_cast<std::uint8_t>(edits);
        }
        return row;
    }

    /// The entries all have their first `depth` letters in common.
    void walk(Entries entries, std::size_t depth, const Row& above, const Row& twoAbove) {
        for (; !entries.empty() && entries[0].first.size() == depth; entries = entries.subspan(1))
            if (above.at(sought.size()) <= limit) found.push_back(entries[0].second);
        while (!entries.empty()) {
            const std::string_view begun = std::string_view(entries[0].first).substr(0, depth + 1);
            const auto end = std::ranges::partition_point(
                entries, [&](const auto& one) { return one.first[depth] == begun.back(); });
            if (const Row next = rowOf(begun, above, twoAbove);
                std::ranges::min(std::span(next).first(sought.size() + 1)) <= limit)
                walk({entries.begin(), end}, depth + 1, next, above); // NOLINT(readability-suspicious-call-argument)
            entries = {end, entries.end()};
        }
    }
};

} // namespace

NearNames::NearNames(std::vector<std::string> names) : names_(std::move(names)) {
    for (Index i = 0; i < names_.size(); ++i) {
        const std::string& name = names_[i];
        sorted_.emplace_back(inSmallLetters(name), i);
        for (std::size_t dot = name.find('.'); dot != std::string::npos; dot = name.find('.', dot + 1))
            if (name.size() - dot <= longestSought) byLastParts_.emplace(name.substr(dot + 1), i);
    }
    std::ranges::sort(sorted_);
}

std::vector<std::string> NearNames::nearest(std::string_view name) const {
    if (name.size() > longestSought) return {};
    NearSearch::Row first{};
    for (std::size_t j = 0; j < first.size(); ++j) first.at(j) = static_cast<std::uint8_t>(j);
    const std::size_t most = std::clamp<std::size_t>(name.size() / 3, 1, mostEdits);
    for (NearSearch search{inSmallLetters(std::string(name))}; search.limit <= most && search.limit < name.size();
         ++search.limit) {
        search.walk(sorted_, 0, first, first);
        if (const auto whole = byLastParts_.find(std::string(name)); search.limit == 1 && whole != byLastParts_.end())
            search.found.push_back(whole->second);
        std::erase_if(search.found, [&](Index one) { return names_[one] == name; });
        if (!search.found.empty()) return {names_[std::ranges::min(search.found)]};
    }
    return {};
}

Notice didYouMean(std::string_view name, const std::vector<std::string>& candidates) {
    const std::vector<std::string> nearest = NearNames(candidates).nearest(name);
    return nearest.empty() ? Notice() : Notice("Did you mean %1?", quote(nearest[0]));
}

} // namespace befall
