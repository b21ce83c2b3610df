#pragma once

#include "runtime/world/journal.h"

namespace befall {

/// The `fire`s and `draw`s that are to run in this step, and how deep events have started one another.
class FiringQueue {
public:
    /// A `fire`, or a `draw` if there is no event.
    struct Item {
        const Event* event = nullptr;
        Frame given;
        int depth = 1;
        Index cause = noIndex;
        const Statement* draw = nullptr; ///< whose arguments follow the entity in `given`
    };

    int depth = 1;
    Index firing = noIndex; ///< the event of the node that happened last
    int deepest = 0;        ///< since the reactions were last looked at
    Index deepestEvent = noIndex;

    void begin() {
        depth = 1;
        firing = noIndex;
        if (!causes_.empty()) causes_.clear();
    }
    void noteHappening(Index event) {
        firing = event;
        if (depth < deepest) return;
        deepest = depth;
        deepestEvent = event;
    }
    void forgetDeepest() {
        deepest = 0;
        deepestEvent = noIndex;
    }
    /// Begins a firing at this depth. If that is too deep, gives the cycle of events that led there.
    [[nodiscard]] std::optional<std::vector<Index>> descend(int newDepth, Index cause, Index event);

    [[nodiscard]] std::size_t size() const { return items_.size() - front_; }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    void push(const Event* event, Frame given, const Statement* draw = nullptr) {
        items_.push_back({event, std::move(given), depth + 1, firing, draw});
    }
    Item pop() {
        Item item = std::move(items_[front_++]);
        if (front_ * 2 >= items_.size()) dropTaken();
        return item;
    }
    template <class Test> void dropIf(Test drops) {
        dropTaken();
        std::erase_if(items_, drops);
    }

private:
    void dropTaken() {
        items_.erase(items_.begin(), items_.begin() + static_cast<std::ptrdiff_t>(front_));
        front_ = 0;
    }

    std::vector<Item> items_;
    std::size_t front_ = 0;
    std::map<Index, Index> causes_; ///< near the depth limit, what last started each event
};

} // namespace befall
