#pragma once

#include "runtime/text/text.h"

namespace befall {

struct Role {
    std::string id;
    Index kind = 0;
    Index slot = 0;
    bool optional = false;
    std::vector<Code> where;
    OptionalCode best;
    Hash key = 0;
    /// How many of the node's `when` can be tested before this role is sought, to spare the search.
    Index testableBefore = 0;
    Conditions conditions;      ///< `where`
    Conditions earlyConditions; ///< those of `when` that are testable before
    /// A befall::Clue in `where`, compiled.
    struct Clue {
        Code target;
        Index field = noIndex;
    };
    std::optional<Clue> clue;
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

/// An event, a choice or an outcome.
struct Node : Named {
    // What play reads comes first, so that it takes few cache lines.
    Index place = 0; ///< in Schema::paths
    Index event = 0;
    bool hasLead = false; ///< its event has roles
    bool required = false;
    bool isDefault = false;
    bool stay = false;
    bool hidden = false;
    Tone tone = Tone::Neutral;
    Conditions conditions; ///< `when`, and then `requires`
    std::unique_ptr<const Program> effectsProgram;
    OptionalCode chance;
    OptionalCode weight;
    OptionalCode delay;
    OptionalCode expires; ///< absent for never
    OptionalCode automatic;
    std::vector<Role> cast;
    std::vector<Node> outcomes;
    std::vector<Node> choices;
    RollKeys keys;
    std::vector<Local> locals; ///< in scope after the effects

    std::string path;
    std::vector<Code> when;
    std::vector<Requirement> requirements;
    std::vector<Effect> effects;
    Passages title;
    Passages text;
    Passages choiceLabel;
    Passages hint;
    std::string image;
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
    Index roleCount = 0;
    Index frameSize = 0;
    Index firstRoleMark = 0;
    bool broken = false; ///< it has an error, so it never fires
};

/// Reads an event in pack form that `schema` has at `position`.
[[nodiscard]] Event readEvent(const Json& json, const Schema& schema, Index position, Report& report);

/// The locals in scope at a field of an event, such as `/choices/0/effects/2`.
[[nodiscard]] std::vector<Local> localsAt(const Event& event, const std::string& pointer);

} // namespace befall
