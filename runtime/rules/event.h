#pragma once

#include "runtime/text/text.h"

namespace befall {

struct Role {
    std::string id;
    Index kind = 0;
    Index slot = 0;
    bool optional = false;
    std::vector<Code> where;
    std::optional<Code> best;
    Hash key = 0;
    /// How many of the node's `when` can be tested before this role is sought, to spare the search.
    Index testableBefore = 0;
};

struct Requirement {
    Code that;
    Passages reason;
};

enum class Tone : std::uint8_t { Neutral, Good, Bad };

/// What a node rolls for, each with a key of its own.
struct RollKeys {
    Hash chance = 0;
    Hash outcome = 0;
    Hash random = 0;
    Hash answer = 0;
    Hash order = 0;
};

/// A node's gates side by side, if they are as plain as most are: no roles, conditions that each hold a variable
/// against a constant, and a constant chance and weight.
struct PlainGates {
    bool apply = false;
    double chance = 100;
    double weight = 1;
    std::vector<Test> tests; ///< `when`, and then `requires`

    /// noIndex if all pass.
    [[nodiscard]] Index firstFailing(const Value* variables) const {
        for (const Test& test : tests)
            if (!test.passes(variables[test.slot])) return static_cast<Index>(&test - tests.data());
        return noIndex;
    }
};

/// An event, a choice or an outcome.
struct Node : Named {
    std::string path;
    Index place = 0; ///< in Schema::paths
    Index event = 0;
    RollKeys keys;
    bool hasLead = false; ///< its event has roles
    PlainGates plain;

    std::vector<Role> cast;
    std::vector<Code> when;
    std::optional<Code> chance;
    std::optional<Code> weight;
    std::vector<Effect> effects;
    std::vector<Local> locals; ///< in scope after the effects

    Passages title;
    Passages text;
    std::string image;
    Tone tone = Tone::Neutral;
    bool hidden = false;

    std::vector<Node> outcomes;
    std::optional<Code> delay;

    std::vector<Node> choices;
    std::optional<Code> expires; ///< absent for never
    std::optional<Code> automatic;
    bool required = false;

    Passages choiceLabel;
    Passages hint;
    std::vector<Requirement> requirements;
    bool isDefault = false;
    bool stay = false;
};

struct Event {
    Node node;
    std::optional<Index> pool;
    Code priority;
    Code cooldown;
    bool once = false;
    enum class Per : std::uint8_t { WhoeverIsSupplied, World, Role };
    Per per = Per::WhoeverIsSupplied;
    Index perRole = 0;
    Index frameSize = 0;
    Index firstRoleMark = 0;
    bool broken = false; ///< it has an error, so it never fires
};

/// Reads an event in pack form that `schema` has at `position`.
[[nodiscard]] Event readEvent(const Json& json, const Schema& schema, Index position, Report& report);

/// The locals in scope at a field of an event, such as `/choices/0/effects/2`.
[[nodiscard]] std::vector<Local> localsAt(const Event& event, const std::string& pointer);

} // namespace befall
