#pragma once

#include "runtime/world/gate.h"

#include <map>
#include <span>

namespace befall {

/// Knows what each reaction read at its last look, so that it is looked at again only when one of those changes.
///
/// A *cell* is a place in State::values. A *topic* is anything else: a kind's members, one field of all its entities
/// (what a search through them reads, to keep the lists short), or a Mark of the world.
class Watches {
public:
    /// One reaction, for one entity or for the world.
    struct Watch {
        Index reaction = 0;
        Index entity = 0;
        Index version = 0;
        bool armed = true;
        bool stale = true;
        /// What stopped it at its last look, if that holds for as long as it is not stale.
        Gate gate = Gate::None;
        Index condition = 0;
    };

    void add(Index reaction, Index entity);
    [[nodiscard]] Index size() const { return sizeOf(watches_); }
    [[nodiscard]] bool isEmpty() const { return watches_.empty(); }
    [[nodiscard]] std::span<const Watch> all() const { return watches_; }
    Watch& operator[](Index watch) { return watches_[watch]; }
    const Watch& operator[](Index watch) const { return watches_[watch]; }

    /// Forgets what the watch read before.
    void beginLook(Index watch);
    void readCell(Index watch, Index cell) { subscribe(cells_, cell, watch); }
    void readTopic(Index watch, Index topic) { subscribe(topics_, topic, watch); }
    void cellChanged(Index cell) {
        if (cell < cells_.size() && cells_[cell] != 0) notify(cells_[cell]);
    }
    void topicChanged(Index topic) {
        if (topic < topics_.size() && topics_[topic] != 0) notify(topics_[topic]);
    }
    void markStale(Index watch);
    /// For each old entity and cell its new number, or noIndex. None may be stale or due.
    void renumber(std::span<const Index> entities, std::span<const Index> cells);

    struct Due {
        Index watch = 0;
        int depth = 1;
        Index cause = noIndex;
    };
    std::vector<Index> stale;
    std::map<std::pair<Index, Index>, Due> due; ///< by reaction and entity
    std::uint64_t looks = 0;

private:
    struct Reader {
        Index watch = 0;
        Index version = 0;
        Index earlier = 0;
    };
    void subscribe(std::vector<Index>& lists, Index key, Index watch);
    void notify(Index& list);
    /// Keeps only the readers of each watch's last look.
    void sweep();

    std::vector<Watch> watches_;
    // All lists are linked within one vector, so that a world is quick to copy. A list is its latest reader, or 0.
    std::vector<Reader> readers_ = {{}};
    std::vector<Index> cells_;
    std::vector<Index> topics_;
    std::size_t nextSweep_ = 0;
};

} // namespace befall
