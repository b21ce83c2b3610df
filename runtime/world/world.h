#pragma once

#include "runtime/world/engine.h"

namespace befall {

class World;

/// Hears each entry as it is made, in the middle of a step, so it may do no more than put the entry into words.
using Listener = std::function<void(const World& world, const Entry& entry)>;

struct Start {
    const Scenario* scenario = nullptr; ///< null for the rules' default
    Hash seed = 1;
    std::vector<std::pair<Index, Json>> overrides = {}; ///< variables to set before `setup`; checked by the caller
    bool logging = true;
    Listener listener = {}; ///< see World::listen
    Observer observer = {};
    std::shared_ptr<const Externals> externals = {};
};

struct ChoiceView {
    const Node* node = nullptr;
    Speech label;
    Speech hint;
    bool available = false;
    Speech reason; ///< why it is not available
};

struct OfferView {
    Serial serial = 0;
    const Offer* offer = nullptr;
    Speech title;
    Speech text;
    std::vector<ChoiceView> choices; ///< those that are shown
};

/// One playthrough. Copy it to branch. Const members only look, but two threads may not share one world.
class World {
public:
    World(std::shared_ptr<const Rules> rules, const Start& start);
    /// Takes up a state read from a save.
    World(std::shared_ptr<const Rules> rules, State state);

    /// From now on entries go to `listener` and are not kept, so that a long playthrough needs no more memory.
    void listen(Listener listener);
    void observe(Observer observer);
    /// Lets the observer hear of the reactions, which play itself looks at only when their inputs change.
    void reviewReactions();
    /// A copy with other dice, which keeps no log.
    [[nodiscard]] World trial(Hash luck) const;
    /// In a trial, runs at once what has begun to wait since this serial.
    void hasten(Serial since);

    /// False if the playthrough is over or a required offer waits. It may give the entities new numbers.
    bool step();
    /// False if the offer is closed or the choice is not available with these targets. Roles without one are cast.
    bool answer(Serial offer, const std::string& choice, const std::vector<Index>& targets = {});
    /// Gives the choice that was taken, if any.
    const Node* answer(Serial offer, Strategy strategy);
    void set(Place place, Value value);
    /// For what else a game may ask of the engine. The action must leave the world settled. False if it has ended.
    bool act(const std::function<bool(Engine&)>& action);
    /// Starts an event past its gates; `outcomes` are picked whatever their odds. False if it cannot be cast.
    bool force(Index event, const std::vector<Index>& cast = {}, const std::vector<Index>& outcomes = {});

    [[nodiscard]] bool isHeldUp() const;
    [[nodiscard]] OfferView view(Serial offer) const;
    [[nodiscard]] std::vector<OfferView> offers() const;
    /// Who could fill the choice's next role, after those already `picked`.
    [[nodiscard]] std::vector<Index> targets(Serial offer, const Node& choice,
                                             const std::vector<Index>& picked = {}) const;
    /// The value of code that does not roll; nothing if it faults.
    [[nodiscard]] std::optional<Value> peek(const Code& code, const Frame& frame = Frame()) const;
    /// For looks that neither roll nor report faults. They may throw Runaway.
    [[nodiscard]] Evaluator onlooker() const { return {*rules_, state_, nullptr}; }

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Schema& schema() const { return rules_->schema(); }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Journal& journal() { return journal_; }
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] Formatter formatter(Index language) const { return {schema(), state_.strings, language}; }
    /// Its field `name` if it has one, else its id.
    [[nodiscard]] std::string nameOf(Index entity, Index language) const;
    /// Its own, else that of the first of its enum values that has one; else empty.
    [[nodiscard]] std::string pictureOf(Index entity) const;
    /// 0 if no living entity has this id.
    [[nodiscard]] Index findEntity(std::string_view id) const;
    /// Reads a value for a variable or field; the text is empty unless it does not fit.
    [[nodiscard]] std::pair<Value, Notice> readValue(const Json& json, const Type& type) const;
    [[nodiscard]] Json valueJson(const Type& type, Value value) const;
    /// For a variable with keys and no key, an object of its entries.
    [[nodiscard]] Json valueJson(Place place) const;
    void setExternals(std::shared_ptr<const Externals> externals) { state_.externals = std::move(externals); }

private:
    /// An engine refers to one world, so a copy of the world makes its own.
    struct OwnEngine {
        std::unique_ptr<Engine> engine;

        OwnEngine() = default;
        OwnEngine(const OwnEngine& /*other*/) noexcept {}
        OwnEngine& operator=(const OwnEngine& other) noexcept {
            if (this != &other) engine = nullptr;
            return *this;
        }
    };

    Engine& engine();
    void setAtStart(Index slot, const Json& json);
    template <class Action> bool play(Action action);
    void endAt(const Runaway& runaway);
    /// Frees the sets and texts that neither the state nor the log holds any more.
    void sweepStrings();
    /// Frees the room of entities that are gone, unless the log still tells of them.
    void freeEntities();

    std::shared_ptr<const Rules> rules_;
    // Looking may add a set to the string pool, which no one can observe.
    mutable State state_;
    Journal journal_;
    std::vector<Index> forcedOutcomes_;
    Listener listener_;
    Observer observer_;
    OwnEngine own_;
    static constexpr std::size_t stringsBeforeSweep = 4096;
    std::size_t nextSweep_ = stringsBeforeSweep;
    static constexpr std::size_t entitiesBeforeRenumbering = 256;
    std::size_t nextRenumbering_ = entitiesBeforeRenumbering;
};

} // namespace befall
