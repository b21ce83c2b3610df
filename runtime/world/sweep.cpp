#include "runtime/world/world.h"

namespace befall {

// Values carry no type, so any number that could be a place keeps it. That keeps a few too many, and none too few.
void World::sweepStrings() {
    std::vector<bool> inUse(state_.strings.placeCount());
    std::fill_n(inUse.begin(), schema().strings.placeCount(), true);
    std::size_t seen = 0;
    const auto keep = [&](std::span<const Value> values) {
        seen += values.size();
        for (const Value value : values)
            if (value > 0 && value < static_cast<double>(inUse.size())) inUse[indexOf(value)] = true;
    };
    keep(state_.values);
    for (const Entity& entity : state_.entities)
        for (const KeyedValue& entry : entity.keyed) keep({&entry.value, 1});
    const std::function<void(const Speech&)> keepSaid = [&](const Speech& speech) {
        for (const Phrase& phrase : speech) {
            keep(phrase.values);
            std::ranges::for_each(phrase.shared, keepSaid);
        }
    };
    for (const auto& [serial, offer] : state_.offers) keep({offer.frame.data(), offer.node->locals.size()});
    for (const auto& [ticket, item] : state_.waiting) keep({item.frame.data(), slotsOf(item)});
    for (const Entry& entry : journal_.log) {
        for (const Speech* speech : {&entry.title, &entry.text, &entry.label}) keepSaid(*speech);
        for (const Change& change : entry.changes) keep(std::array{change.before, change.after});
        for (const Signal& signal : entry.emitted) keep(signal.values);
    }
    state_.strings.keepOnly(inUse);
    own_.engine = nullptr; // its decks know texts and sets by their places
    // The next sweep waits until enough new sets have paid for it.
    nextSweep_ = (state_.strings.size() * 2) + ((seen + journal_.log.size()) / 8) + stringsBeforeSweep;
}

void World::freeEntities() {
    if (!journal_.log.empty() || state_.ended || !state_.watches.stale.empty()) return;
    if (state_.entities.size() > state_.livingCount * 2) state_.renumberEntities(schema());
    // As above, new entities pay for it.
    nextRenumbering_ = std::max(state_.entities.size(), state_.livingCount * 2) + entitiesBeforeRenumbering +
                       ((state_.values.size() + state_.waiting.size() + state_.offers.size()) / 64);
}

} // namespace befall
