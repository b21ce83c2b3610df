#include "model/translate/translation_memory.h"

#include "model/project/project.h"
#include "model/translate/wording_aids.h"

namespace befall {

void TranslationMemory::add(std::string_view source, std::string_view text) {
    if (!bySource_.try_emplace(source, pairs_.size()).second) return;
    std::vector<std::size_t> words = wordHashesOf(qs(source));
    for (const std::size_t word : words) byWord_[word].push_back(pairs_.size());
    pairs_.push_back({source, text, std::move(words)});
}

// A source that is like enough lacks only a few of the words, so it has one of the rarest few.
std::vector<std::size_t> TranslationMemory::candidatesFor(std::vector<std::size_t> words) const {
    constexpr std::size_t mostCompared = 200; // where thousands of texts are alike, some of them will do
    const std::size_t leastShared = ((words.size() * leastLikeness) + (199 - leastLikeness)) / (200 - leastLikeness);
    std::erase_if(words, [&](std::size_t word) { return !byWord_.contains(word); });
    std::ranges::stable_sort(words, {}, [&](std::size_t word) { return byWord_.at(word).size(); });
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < words.size() && i + leastShared <= words.size(); ++i) {
        const std::vector<std::size_t>& having = byWord_.at(words[i]);
        found.insert(found.end(), having.begin(),
                     having.begin() +
                         static_cast<std::ptrdiff_t>(std::min(having.size(), mostCompared - found.size())));
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::optional<TranslationMemory::Match>
TranslationMemory::find(const std::string& source, const std::function<bool(std::string_view)>& fits) const {
    if (const auto same = bySource_.find(source); same != bySource_.end() && fits(pairs_[same->second].text))
        return Match{same->first, pairs_[same->second].text, 100};
    const std::vector<std::size_t> words = wordHashesOf(qs(source));
    // In a short text, one other word is another meaning: "A gift", "A poisoned gift".
    constexpr std::size_t fewestWords = 4;
    const int least = words.size() < fewestWords ? 99 : leastLikeness;
    std::optional<Match> best;
    std::vector<std::size_t> shared;
    for (const std::size_t candidate : candidatesFor(words)) {
        const Pair& pair = pairs_[candidate];
        shared.clear();
        std::ranges::set_intersection(words, pair.words, std::back_inserter(shared));
        const int likeness = std::min(99, static_cast<int>(200 * shared.size() / (words.size() + pair.words.size())));
        if (likeness >= (best ? best->likeness + 1 : least) && fits(pair.text))
            best = Match{pair.source, pair.text, likeness};
    }
    return best;
}

} // namespace befall
