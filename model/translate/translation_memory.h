#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace befall {

/// Translations into one language, found by how like their sources are to a text.
class TranslationMemory {
public:
    struct Match {
        std::string_view source;
        std::string_view text;
        int likeness = 0; ///< the percentage of words that the sources share; 100 only for the same source
    };
    /// Below this a match is more work than help.
    static constexpr int leastLikeness = 75;

    /// Of two with one source the first counts. The texts must outlast the memory.
    void add(std::string_view source, std::string_view text);
    /// The likest of those whose text `fits`.
    [[nodiscard]] std::optional<Match> find(const std::string& source,
                                            const std::function<bool(std::string_view)>& fits) const;

private:
    struct Pair {
        std::string_view source;
        std::string_view text;
        std::vector<std::size_t> words;
    };
    [[nodiscard]] std::vector<std::size_t> candidatesFor(std::vector<std::size_t> words) const;

    std::vector<Pair> pairs_;
    std::unordered_map<std::string_view, std::size_t> bySource_;
    std::unordered_map<std::size_t, std::vector<std::size_t>> byWord_;
};

} // namespace befall
