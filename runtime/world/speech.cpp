#include "runtime/world/evaluator.h"
#include "runtime/world/shuffle.h"

#include <numeric>

namespace befall {
namespace {

std::vector<Index> orderOfRound(Hash seed, Index round, Index size) {
    std::vector<Index> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (Index step = 0; step < size; ++step) std::swap(order[step], order[shufflePick(mix(seed, round), step, size)]);
    return order;
}

/// Which of `size` wordings is said after `count` others. None comes twice in a row.
Index wordingAfter(Hash seed, Index count, Index size) {
    const Index round = size > 2 ? count / size : 0;
    std::vector<Index> order = orderOfRound(seed, round, size);
    if (round > 0 && order[0] == orderOfRound(seed, round - 1, size).back()) std::swap(order[0], order[1]);
    return order[count % size];
}

} // namespace

bool Evaluator::isSaid(const Passage& passage, const Frame& frame) {
    return std::ranges::all_of(passage.when, [&](const Code& one) { return eval(one, frame) != 0; });
}

const Passage* Evaluator::wordingOf(const Passage& passage, const Frame& frame, Wordings& kept, bool counts) {
    if (const auto known = std::ranges::find(kept, passage.key, &Wordings::value_type::first); known != kept.end())
        if (const auto same = std::ranges::find(passage.variants, known->second, &Passage::key);
            same != passage.variants.end())
            return &*same;
    std::vector<const Passage*> holding;
    for (const Passage& variant : passage.variants)
        if (isSaid(variant, frame)) holding.push_back(&variant);
    if (holding.empty()) return nullptr;
    const auto said = state.wordingCounts.find(passage.key);
    const Index count = said == state.wordingCounts.end() ? 0 : said->second;
    const Passage* picked = holding[wordingAfter(mix(mix(0, state.seed), passage.key), count, sizeOf(holding))];
    kept.emplace_back(passage.key, picked->key);
    if (counts) ++state.wordingCounts[passage.key];
    return picked;
}

Speech Evaluator::say(const Passages& passages, const Frame& frame, Wordings& kept, bool counts) {
    Speech speech;
    for (const Passage& passage : passages) {
        if (!isSaid(passage, frame)) continue;
        const Passage* wording = passage.variants.empty() ? &passage : wordingOf(passage, frame, kept, counts);
        if (!wording) continue;
        Phrase& phrase = speech.emplace_back(Phrase{&wording->text, {}});
        for (const Text::Argument& argument : wording->text.arguments) {
            const Scoped quiet(journal, argument.alwaysShown ? journal : nullptr);
            phrase.values.push_back(eval(argument.code, frame));
        }
        for (const Index shared : wording->text.shared) {
            spend(limits::workToAllocate);
            const auto& inner = schema.texts[shared].passages;
            phrase.shared.push_back(inner ? say(*inner, frame, kept, counts) : Speech());
        }
    }
    return speech;
}

} // namespace befall
