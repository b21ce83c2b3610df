#pragma once

#include "runtime/preview/range.h"
#include "runtime/world/evaluator.h"

#include <set>

namespace befall {

/// A world with some changes pencilled in, which are rubbed out again. Where a roll has a say, it keeps a range and
/// rolls nothing. All else is left to the evaluator of real play.
class Sketch {
public:
    struct Locals {
        Frame frame;
        std::map<Index, Range> doubtful = {};
        std::set<Index> newborn = {}; ///< entities that a `spawn` would make

        void set(Index slot, Range value);
    };
    /// What is not known exactly.
    struct Doubts {
        std::map<Place, Range> places;
        std::set<const Variable*> somewhere;  ///< that of those places
        std::set<const Variable*> everywhere; ///< written at a place that is not known
        bool isWhoLives = false;
    };

    explicit Sketch(const Evaluator& onlooker) : evaluator(onlooker) {}
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;
    ~Sketch() { rubOutSince(0); }

    Evaluator evaluator;
    Doubts doubts;

    [[nodiscard]] Range valueOf(const Expr& expr, const Locals& locals);
    /// Nothing if it is in doubt.
    [[nodiscard]] std::optional<bool> holds(std::span<const Code> conditions, const Locals& locals);
    /// Nothing if it is in doubt, and no place that exists if it is reached through none.
    [[nodiscard]] std::optional<Place> placeOf(const Expr& target, const Locals& locals);
    [[nodiscard]] static bool exists(Place place) { return place.slot != noIndex; }
    [[nodiscard]] Range at(Place place) const;
    [[nodiscard]] Locals localsOfCall(const Formula& formula, std::span<const Expr* const> arguments,
                                      const Locals& locals);

    void write(Place place, Range value);
    void enterHistory(Index entity, Index key);
    [[nodiscard]] std::size_t strokes() const { return rubbers_.size(); }
    void rubOutSince(std::size_t stroke);

private:
    [[nodiscard]] bool isInDoubt(const Expr& expr, const Locals& locals);
    Range estimate(const Expr& expr, const Locals& locals);
    Range estimateModified(const Expr& expr, const Locals& locals);
    void put(Place place, Value value);

    std::unordered_map<const Expr*, std::shared_ptr<const Program>> programs_;
    std::vector<std::function<void()>> rubbers_;
    Index depth_ = 0; ///< of estimates within estimates
};

/// What a store makes of each value in it.
[[nodiscard]] inline Range fit(const Variable& variable, Range value) {
    return variable.type.isNumeric() ? Range(variable.fit(value.low), variable.fit(value.high)) : value;
}

} // namespace befall
