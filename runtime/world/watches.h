#pragma once

#include "runtime/lang/value.h"

#include <map>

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
    };

    void add(Index reaction, Index entity);
    [[nodiscard]] Index size() const { return sizeOf(watches_); }
    [[nodiscard]] bool isEmpty() const { return watches_.empty(); }
    Watch& operator[](Index watch) { return watches_[watch]; }
    const Watch& operator[](Index watch) const { return watches_[watch]; }

    /// Forgets what the watch read before.
    void beginLook(Index watch);
    void readCell(Index watch, Index cell) { subscribe(cells_, cell, watch); }
    void readTopic(Index watch, Index topic) { subscribe(topics_, topic, watch); }
    void cellChanged(Index cell) {
        if (cell < cells_.size()) notify(cells_[cell]);
    }
    void topicChanged(Index topic) {
        if (topic < topics_.size()) notify(topics_[topic]);
    }
    void markStale(Index watch);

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
        Index watch;
        Index version;
    };
    using Readers = std::vector<Reader>;
    void subscribe(std::vector<Readers>& lists, Index key, Index watch);
    void notify(Readers& readers);

    std::vector<Watch> watches_;
    std::vector<Readers> cells_;
    std::vector<Readers> topics_;
};

} // namespace befall
