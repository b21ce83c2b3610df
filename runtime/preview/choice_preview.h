#pragma once

#include "runtime/preview/range.h"
#include "runtime/world/world.h"

namespace befall {

/// What a choice, or one of its outcomes, would do, as far as that can be told without a roll.
struct ChoicePreview {
    struct Change {
        Place place;
        Range by;        ///< for what is no number, the new value
        Value turns = 0; ///< for which all of it lasts; 0 if for good, or if that is not sure
    };
    const Node* node = nullptr;
    double percent = 100; ///< of an outcome, among those beside it
    Range delay = {};     ///< turns until an outcome is picked
    std::vector<Change> cost = {};
    std::vector<Change> changes = {};
    std::vector<ChoicePreview> outcomes = {};
    bool hasMore = false; ///< something follows that is not listed
};

/// It changes nothing, and reports no fault. `targets` fill the choice's first roles.
[[nodiscard]] ChoicePreview previewOf(const World& world, Serial offer, const Node& choice,
                                      std::span<const Index> targets = {});

} // namespace befall
