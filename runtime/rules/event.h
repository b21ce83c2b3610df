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
    std::string pointer = {}; ///< of the cost that it stands for, if it does
};

struct Cost {
    std::string pointer;
    Code payer;  ///< a variable, a field, or one of their keys
    Code amount; ///< as written
    Expr due;    ///< the amount, never below 0, and whole if the payer is
    bool readsOwnRoles = false;
};

/// A `goto`.
struct Jump {
    enum class To : std::uint8_t { Node, Outcomes, Choices }; ///< only a side of a node that is above
    Index place = 0;
    To to = To::Node;
    /// With To::Node, for each local above the target the slot that has its value now, or noIndex.
    std::vector<Index> sources;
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
    bool isFallback = false;
    bool secret = false;
    bool leadsOn = false;     ///< it has outcomes, choices or a `goto`
    bool hasWordings = false; ///< it or its choices may pick among wordings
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
    std::unique_ptr<const Jump> jump;
    Index parent = noIndex;
    Index givenCount = 0;      ///< of an event: its roles, and then its parameters
    std::vector<Local> locals; ///< in scope after the effects

    std::string path;
    std::vector<Code> when;
    std::vector<Requirement> requirements; ///< those written, and then one for each cost
    std::vector<Cost> costs;
    std::vector<Effect> payments; ///< which take the costs, before the effects
    std::vector<Effect> effects;
    Passages title;
    Passages text;
    Passages choiceLabel;
    Passages hint;
};

enum class Status : std::uint8_t { Ready, Draft, Off };

struct Event {
    Node node;
    std::optional<Index> pool; ///< the first
    std::vector<Index> pools;
    Index reactsIn = 0; ///< the pool, if it is a reaction
    Status status = Status::Ready;
    Code priority;
    Code cooldown;
    bool once = false;
    enum class Per : std::uint8_t { WhoeverIsSupplied, World, Role };
    Per per = Per::WhoeverIsSupplied;
    Index perRole = 0;
    Index frameSize = 0;
    Index firstRoleMark = 0;
    bool broken = false; ///< it has an error or is off, so it never fires

    /// A draft with errors is off too.
    [[nodiscard]] bool isOff() const { return broken && status != Status::Ready; }
};

/// Reads an event in pack form that `schema` has at `position`.
[[nodiscard]] Event readEvent(const Json& json, const Schema& schema, Index position, Report& report);

/// The locals in scope at a field of an event, such as `/choices/0/effects/2`.
[[nodiscard]] std::vector<Local> localsAt(const Event& event, const std::string& pointer);

} // namespace befall
