#pragma once

#include "runtime/world/state.h"

#include <set>

namespace befall {

struct Change {
    Place place;
    Value before = 0;
    Value after = 0;
};

struct Signal {
    const Statement* statement = nullptr;
    std::vector<Value> values;
};

/// The roll that let a node happen: it needed a number from `low` up to `high`, out of 100.
struct Roll {
    double rolled = 0;
    double low = 0;
    double high = 100;

    [[nodiscard]] bool passes() const { return rolled < high; }
};

struct Date {
    double turn = 0;
    double year = 0;
    Index season = 0;
};

inline Date todayIn(const State& state) {
    return {state.turn(), state.values[yearSlot], indexOf(state.values[seasonSlot])};
}

struct Entry {
    Date date;
    const Node* node = nullptr;
    std::vector<std::pair<Index, Index>> roles = {}; ///< slot and entity
    Speech title = {};
    Speech text = {};
    Speech label = {};
    std::vector<Change> changes = {};
    std::vector<Signal> emitted = {};
    std::vector<Index> spawned = {};
    std::vector<Index> removed = {};
    std::optional<Roll> roll = {};
};

struct Fault {
    double turn = 0;
    std::string path;
    std::string expression;
    Notice message;
};

struct StoppedFire {
    Date date;
    const Node* event = nullptr;
    Gate gate = Gate::None;
    std::size_t afterEntries = 0;
};

/// What play has produced. Nothing in it affects play.
struct Journal {
    bool logging = true;
    std::vector<Entry> log;
    std::vector<StoppedFire> stoppedFires;
    std::vector<Fault> faults;
    const Node* ending = nullptr; ///< whose `end` ended the playthrough
    bool ranAway = false;         ///< it ended at a limit, which the last fault names

    /// Once the log is twice this long, the older half is forgotten.
    std::size_t entriesKept = ~std::size_t{0};

    void addEntry(Entry entry) {
        log.push_back(std::move(entry));
        if (log.size() / 2 < entriesKept) return;
        const std::size_t forgotten = log.size() - entriesKept;
        log.erase(log.begin(), log.begin() + static_cast<std::ptrdiff_t>(forgotten));
        std::erase_if(stoppedFires, [&](const StoppedFire& stopped) { return stopped.afterEntries < forgotten; });
        for (StoppedFire& stopped : stoppedFires) stopped.afterEntries -= forgotten;
    }

    /// Keeps it once for each place and cause.
    void addFault(Fault fault) {
        if (seen_.emplace(fault.path, fault.expression, fault.message.english()).second)
            faults.push_back(std::move(fault));
    }

private:
    std::set<std::tuple<std::string, std::string, std::string>> seen_;
};

} // namespace befall
