#pragma once

#include "runtime/world/casting.h"

namespace befall {

class Engine;

/// How many of the pool's events have an open offer, for this entity unless that is 0.
[[nodiscard]] Index cardsInHand(const Rules& rules, const State& state, Index pool, Index entity);

/// Runs pools: tries their events in order, or draws from them.
class Pools {
public:
    explicit Pools(Engine& engine);

    /// If it `settles`, all that one event starts is done before the next is tried.
    void run(const PoolRun& asked, Index onlyEntity, bool settles);
    Index latest = noIndex;

private:
    struct Ranked {
        const Event* event = nullptr;
        double priority = 0;
        Hash order = 0;
    };
    /// An event in a pool that draws.
    struct Card {
        const Event* event = nullptr;
        double priority = 0;
        double weight = 0;
        Index place = 0;
        Index condition = 0;
        Index cast = noIndex; ///< in Deck::casts, if it needs a search
        Gate gate = Gate::None;
        bool once = false;
        bool hasChance = false;
        bool hasRolled = false; ///< for its chance, which it does once for the whole run
        bool spent = false;     ///< it was drawn, and the pool does not repeat
        /// What its conditions and weight gave, for as long as none of its Members::inputs changes.
        bool isKnown = false;
        Gate knownGate = Gate::None;
        double knownWeight = 0;
    };
    struct Deck {
        const Members* members = nullptr;
        std::vector<Card> cards;
        std::vector<std::optional<Roll>> rolls; ///< by card
        std::vector<Frame> casts;
        std::vector<Value> inputs; ///< as at the last draw

        [[nodiscard]] std::size_t positionOf(const Card& card) const {
            return static_cast<std::size_t>(&card - cards.data());
        }
        [[nodiscard]] std::optional<Roll> rollOf(const Card& card) const {
            return card.hasRolled ? rolls[positionOf(card)] : std::nullopt;
        }
    };

    // pools.cpp
    /// Fills `ranked_`. Highest priority first; ties stay in the order of their ids.
    void rank(const std::vector<const Event*>& events, bool areInOrder);
    /// Of the pool that is running.
    bool isHandFull(Index entity);
    double limitOf(const Pool& pool, double fallback);
    const std::vector<const Event*>& membersToTry(Index pool);
    void runAll(Index pool, Index entity, bool settles);
    /// A bit for each event of the group that is sure to fail.
    [[nodiscard]] std::uint64_t screen(std::span<const Members::SharedTest> tests, Index entity) const;
    void tryScreened(const Members& members, Index entity, bool settles);
    void tryInOrder(std::span<const Event* const> events, Index entity, bool settles, double left);
    bool goesOnAfterFiring(Index entity, bool settles);
    [[nodiscard]] bool goesOn(Index entity) const { return !state_.ended && (entity == 0 || state_.isAlive(entity)); }

    // draws.cpp
    void runDraws(Index pool, Index entity, bool settles);
    void deal(Deck& deck, Index entity);
    /// False if no card is left that could be drawn.
    bool drawOne(const Pool& pool, Deck& deck, Index entity, bool settles);
    double weigh(Deck& deck, Card& card, Index entity, bool repeats);
    void look(Deck& deck, Card& card, Index entity, bool repeats);
    void noteDraw(const Deck& deck, std::size_t weighed, const Card* picked, double total, Index entity);

    Engine& engine_;
    State& state_;
    std::vector<Ranked> ranked_;
    // Memory that is kept for the next use. A pool that another one draws makes its own.
    std::vector<const Event*> spareOrder_;
    std::vector<Deck> decks_; ///< by pool
};

} // namespace befall
