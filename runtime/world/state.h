#pragma once

#include "runtime/rules/rules.h"
#include "runtime/world/dice.h"
#include "runtime/world/frame.h"
#include "runtime/world/referrers.h"
#include "runtime/world/timed_changes.h"
#include "runtime/world/watches.h"

namespace befall {

/// A record of history. Its key is a node's place, or `Event::firstRoleMark` plus a role.
struct Mark {
    Index key = 0;
    Index open = 0; ///< offers
    double count = 0;
    double lastTurn = 0;
    double readyTurn = 0; ///< when the cooldown ends
};

using Serial = std::uint64_t;
/// Names something that waits: the turn at which it is due, or `isOffer`, and its serial.
using Ticket = std::pair<double, Serial>;
inline constexpr double isOffer = -1;

struct KeyedValue {
    Index slot = 0;
    Index key = 0;
    Value value = 0;

    [[nodiscard]] std::pair<Index, Index> order() const { return {slot, key}; }
};

struct Entity {
    enum class Status : std::uint8_t { Alive, Leaving, Gone };
    Index kind = 0;
    Index firstCell = 0; ///< its fields, then two cells that stand for its presence and its marks
    Index firstWatch = 0;
    Status status = Status::Alive;
    Hash key = 0;
    double readyTurn = 0;          ///< when the last of its cooldowns ends
    std::vector<Mark> marks;       ///< by key
    std::vector<KeyedValue> keyed; ///< in order; those that differ from `start`, and some whose key is gone
    RollCounts rolls;
    std::vector<Ticket> tickets; ///< of all that waits with it in a role, and of some that no longer does
    std::string id;

    [[nodiscard]] Index presenceCell() const { return firstCell - 2; }
    [[nodiscard]] Index marksCell() const { return firstCell - 1; }
};

/// The wording that each passage with `one_of` was given, both by Passage::key.
using Wordings = std::vector<std::pair<Hash, Hash>>;

struct Offer {
    const Node* node = nullptr;
    Frame frame;
    std::optional<double> lastTurn; ///< absent if it never expires
    Wordings wordings = {};
};

/// In the frame of a `fire`, a role that is to be cast afresh.
inline constexpr Value notGiven = -1;

struct Waiting {
    enum class What : std::uint8_t { Outcome, Fire };
    What what = What::Fire;
    const Node* node = nullptr; ///< whose outcome is to be picked, or the event
    Frame frame;
};

struct State;

/// Answers a formula for the game; nothing leaves it to the stand-in. It may intern strings, and throw a NoticeError.
using Externals = std::function<std::optional<Value>(State& state, const Formula& formula, const Value* arguments)>;

/// All that play depends on. It is plain data, so a world can be copied.
struct State {
    Hash seed = 1;
    Hash luck = 0;        ///< 0 in real play; another value gives a trial other dice in the same land
    Serial rollsMade = 0; ///< only to tell whether a trial turned on luck
    bool ended = false;
    double spawns = 0;
    Serial nextSerial = 1;
    StringPool strings;
    std::vector<Value> values;                ///< variables, then each entity's cells
    std::vector<Entity> entities;             ///< in order of creation; number 0 is the world, and as none it is Gone
    std::vector<std::vector<Index>> living;   ///< by kind; during a step, read it through Evaluator::livingOf
    std::vector<std::vector<Index>> departed; ///< by kind, those that dropDeparted has yet to take out of `living`
    std::map<Index, std::string> oldestIds;   ///< of the entities that were renamed
    std::size_t livingCount = 0;
    std::vector<Mark> marks;
    std::map<std::pair<Place, Index>, double> timers; ///< place and member, to the turn at which it ends
    TimedChanges timedChanges;
    std::map<Hash, Index> wordingCounts; ///< how often each passage with `one_of` was said
    std::map<Serial, Offer> offers;
    std::map<Ticket, Waiting> waiting;
    const Scenario* scenario = nullptr; ///< that it began with, which has the entities' pictures
    std::shared_ptr<const Externals> externals;
    int callsToGame = 0; ///< that are under way
    RollCounts::Keys rollKeys{};
    Watches watches;
    Referrers referrers;
    Index renumberings = 0; ///< an entity keeps its number while this stays the same

    State(const Rules& rules, Hash startSeed, StringPool startStrings, std::vector<Value> variables);

    [[nodiscard]] double turn() const { return values[turnSlot]; }
    [[nodiscard]] Index cellOf(Place place) const { return entities[place.entity].firstCell + place.slot; }
    /// The cell of a variable with keys holds its `start`.
    [[nodiscard]] Value at(Place place) const { return place.key == 0 ? values[cellOf(place)] : keyedAt(place); }
    /// Tells no one.
    void put(Place place, Value value);
    /// Of a variable with keys. Some keys may be gone.
    [[nodiscard]] std::span<const KeyedValue> entriesOf(Index entity, Index slot) const;
    /// Whether its key is an entity that is gone.
    [[nodiscard]] bool hasLostKey(const Schema& schema, Place place) const {
        return place.key != 0 && variableAt(schema, place).keys.value_or(Type()).is(Type::Base::Entity) &&
               entities[place.key].status == Entity::Status::Gone;
    }
    /// The id of a living entity, or of one that the log still tells of, or of an enum's value.
    [[nodiscard]] const std::string& keyId(const Schema& schema, Place place) const;
    [[nodiscard]] bool isAlive(Index entity) const {
        return entity < entities.size() && entities[entity].status == Entity::Status::Alive;
    }
    /// How often it was rolled in this turn, by the world if `entity` is 0.
    [[nodiscard]] Index rollCount(Index entity, Hash what) const {
        return entities[entity].rolls.peek(rollKeys, what, turn());
    }
    /// Gives the count from before.
    Index countRoll(Index entity, Hash what, Index by = 1) {
        return entities[entity].rolls.bump(rollKeys, what, turn(), by);
    }
    /// Whether an entity in a role, among the frame's first slots, is no longer alive.
    [[nodiscard]] bool lostARole(const Node& node, const Frame& frame, Index slots) const {
        for (Index slot = 0; slot < slots; ++slot)
            if (node.locals[slot].sort == Local::Sort::Role && frame[slot] > 0 && !isAlive(indexOf(frame[slot])))
                return true;
        return false;
    }
    /// An entity's fields, or the world's variables if it is 0.
    [[nodiscard]] const Table<Variable>& variablesOf(const Schema& schema, Index entity) const {
        return entity == 0 ? schema.variables : schema.kinds[entities[entity].kind].fields;
    }
    [[nodiscard]] const Variable& variableAt(const Schema& schema, Place place) const {
        return variablesOf(schema, place.entity)[place.slot];
    }
    /// Of the world if `entity` is 0.
    [[nodiscard]] const Mark& markOf(Index entity, Index key) const;
    Mark& writableMark(Index entity, Index key) { return entity == 0 ? marks[key] : markOfEntity(entity, key); }
    /// The entity and the world's mark for the role each keep their latest cooldown, so that most looks need no search.
    void noteCooldown(Index entity, Index key, double readyTurn) {
        marks[key].readyTurn = std::max(marks[key].readyTurn, readyTurn);
        entities[entity].readyTurn = std::max(entities[entity].readyTurn, readyTurn);
    }
    [[gnu::noinline]] void stopTimers(Place place) {
        timers.erase(timers.lower_bound({place, 0}), timers.upper_bound({place, noIndex}));
    }
    /// Its fields take their `start`.
    Index addEntity(const Rules& rules, Index kind, std::string id, const std::string& oldestId = {});
    /// Takes the departed out of `living` in one pass. Gives how many others had to move.
    std::int64_t dropDeparted(Index kind);
    /// Frees the room of the entities that are gone, as far as nothing refers to them. Between steps only.
    void renumberEntities(const Schema& schema);
    /// Counts an offer as open, or no longer so, for the world and for each of the event's roles.
    void countOffer(const Rules& rules, const Offer& offer, bool open);
    using OpenOffers = std::map<Serial, Offer>;
    /// `spare` is a closed offer's memory, if there is any.
    void addOffer(const Rules& rules, Serial serial, Offer offer, OpenOffers::node_type spare = {});
    void addWaiting(Ticket ticket, Waiting item);

private:
    [[nodiscard]] Value keyedAt(Place place) const;
    Mark& markOfEntity(Index entity, Index key);
    /// Hands the ticket to the entities in these roles, so that removing one needs no search.
    void engage(Ticket ticket, const Node& node, const Frame& frame, Index slots);
};

/// How many slots of a waiting thing's frame are in use.
[[nodiscard]] inline Index slotsOf(const Waiting& item) {
    return item.what == Waiting::What::Fire ? item.node->givenCount : sizeOf(item.node->locals);
}

} // namespace befall
