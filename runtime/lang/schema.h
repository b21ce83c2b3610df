#pragma once

#include "runtime/base/hash.h"
#include "runtime/lang/code.h"
#include "runtime/lang/named.h"

#include <span>
#include <unordered_set>

namespace befall {

struct Variable : Named {
    Type type;
    Value start = 0;
    double min = -limits::number;
    double max = limits::number;
    bool external = false;
    bool isTranslated = false; ///< its texts are names
    bool isFile = false;       ///< a property whose text is a path in the project
    std::optional<Type> keys;  ///< an enum or a kind, if it holds one value for each
    std::string icon;

    /// What a store makes of `value`.
    [[nodiscard]] Value fit(Value value) const {
        value = std::min(std::max(value, min), max); // first, since only a number within the limits can be rounded
        return type.is(Type::Base::Int) ? rounded(value) : value + 0.0;
    }
};

/// The date takes the first variable slots, so that reading and watching it need no case of their own.
inline constexpr Index turnSlot = 0;
inline constexpr Index yearSlot = 1;
inline constexpr Index seasonSlot = 2;
inline constexpr Index firstDeclaredSlot = 3;

struct Enum : Named {
    Table<Variable> fields;
    Table<Named> values;
    Index firstField = 0; ///< in Schema::enumFields
};

struct Kind : Named {
    Table<Variable> fields;
    Index firstTopic = 0; ///< see Watches; this one is of its members

    [[nodiscard]] Index topicOf(Index field) const { return firstTopic + 1 + field; }
};

struct Formula : Named {
    enum class Stage : std::uint8_t { Declared, Checking, Checked, Broken };
    Stage stage = Stage::Declared;
    Table<Variable> params;
    std::optional<Code> value;
    std::vector<Effect> effects;
    std::unique_ptr<const Program> effectsProgram;
    Index frameSize = 0;
    Index size = 0;        ///< see sizeOfCode
    bool external = false; ///< the game answers it
    int depth = 1;         ///< of the formulas that it uses

    [[nodiscard]] const Program* program() const { return value ? value->program.get() : effectsProgram.get(); }
};

struct Pool : Named {
    enum class Mode : std::uint8_t { All, Draw, React };
    Mode mode = Mode::All;
    std::optional<Index> each;
    bool manual = false;
    bool external = false; ///< the game draws it
    bool repeat = false;
    bool exported = true;
    bool broken = false;
    std::vector<Code> when;
    Conditions conditions;
    std::optional<Code> limit;
    std::optional<Code> hand;
    Code nothing;
    Json automatic; ///< checked in each event, since it reads the event's roles
    Hash key = 0;
};

struct DeclaredSignal : Named {
    Table<Variable> params;
};

/// How a simulated player decides.
struct Wishes {
    std::optional<Code> seeks;
    std::vector<Code> avoids = {};
    std::vector<Index> always = {}; ///< the places of choices
    std::vector<Index> never = {};
    Index looksAhead = 0; ///< turns
};

struct NamedPlayer : Named {
    std::shared_ptr<const Wishes> wishes; ///< null if it has a mistake
};

struct Passage;

struct SharedText : Named {
    std::shared_ptr<const std::vector<Passage>> passages; ///< null if it has an error
};

/// An event, choice or outcome as other events see it. Its position is its place in history.
struct PathOutline {
    std::string path;
    Index event = noIndex; ///< none for a blank place
    IdIndex children;
};

struct EventOutline : Named {
    std::vector<Index> pools;
    std::vector<Local> roles;
    Table<Variable> params;
    std::shared_ptr<const Report> paramsReport; ///< for whoever reads the event; null if it has none
    Index path = 0;
    Index firstRoleMark = 0; ///< see Mark
    bool unreadable = false; ///< only its id is known, so what others say of its roles and children is not checked

    /// The slot and type of a role or a parameter.
    [[nodiscard]] std::optional<std::pair<Index, Type>> findGiven(const std::string& name) const {
        if (const auto role = std::ranges::find(roles, name, &Local::id); role != roles.end())
            return std::pair(static_cast<Index>(role - roles.begin()), role->type);
        const auto param = params.findEvenIfRenamed(name);
        return param ? std::optional(std::pair(sizeOf(roles) + *param, params[*param].type)) : std::nullopt;
    }
};

/// An event's parameter as Use has it. The mark keeps it apart from that of a formula with the event's id.
inline std::string paramId(const std::string& event, const std::string& param) { return event + ':' + param; }

/// Everything that an event is checked against. While it stays the same, checked events stay valid.
struct Schema {
    int format = limits::format;
    std::string name;
    std::vector<Language> languages;
    std::optional<Index> seasons; ///< the enum
    Table<Enum> enums;
    std::vector<Value> enumFields; ///< by enum, then field, then value
    Table<Kind> kinds;
    Table<Variable> variables;
    std::unordered_set<std::string> groups;
    Table<Formula> formulas;
    Table<Pool> pools;
    Table<SharedText> texts;
    std::unordered_map<std::string, Label> names;         ///< the translations of texts that variables hold
    std::optional<Table<DeclaredSignal>> declaredSignals; ///< without the list, any may be sent
    Table<Variable> properties;
    Table<NamedPlayer> players;
    Table<EventOutline> events;
    std::vector<PathOutline> paths;
    std::unordered_map<std::string, Index> movedPaths; ///< see pathToday
    bool hasExternals = false;
    StringPool strings; ///< holds the constants; a world starts with a copy
    Index markCount = 0;
    Index kindTopicCount = 0;

    [[nodiscard]] std::optional<Index> findPath(std::string_view path, bool evenIfRenamed = false) const;
    /// Follows renames and moves as far as it can. Gives the path so spelled, and its place if it has one.
    [[nodiscard]] std::pair<std::string, std::optional<Index>> pathToday(std::string_view path) const;
    /// See Watches.
    [[nodiscard]] Index externalsTopic() const { return kindTopicCount + markCount; }
    [[nodiscard]] bool isExported(const EventOutline& event) const {
        return event.pools.empty() || pools[event.pools[0]].exported;
    }
    /// Null unless it is an enum or a kind.
    [[nodiscard]] const Table<Variable>* fieldsOf(const Type& type) const;
    /// The declaration of the variable or field that an expression reads; null if it is anything else.
    [[nodiscard]] const Variable* variableOf(const Expr& expr) const;
    /// As `type` is written in a file.
    [[nodiscard]] std::string typeName(const Type& type) const;
    /// As a message speaks of it: "a number".
    [[nodiscard]] Notice describe(const Type& type) const;
};

/// Whether a node's `was` holds a whole former path.
[[nodiscard]] inline bool isMoved(const Named& node, const Schema& schema) {
    return schema.format > 1 &&
           std::ranges::any_of(node.was, [](const std::string& id) { return id.find('.') != std::string::npos; });
}

} // namespace befall
