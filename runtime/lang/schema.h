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
    Index size = 0; ///< see sizeOfCode
    int depth = 1;  ///< of the formulas that it uses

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
    Code nothing;
    Json automatic; ///< checked in each event, since it reads the event's roles
    Hash key = 0;
};

/// An event, choice or outcome as other events see it. Its position is its place in history.
struct PathOutline {
    std::string path;
    Index event = noIndex; ///< none for a blank place
    IdIndex children;
};

struct EventOutline : Named {
    std::optional<Index> pool;
    std::vector<Local> roles;
    Index path = 0;
    Index firstRoleMark = 0; ///< see Mark
    bool unreadable = false; ///< only its id is known, so what others say of its roles and children is not checked
};

/// Everything that an event is checked against. While it stays the same, checked events stay valid.
struct Schema {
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
    Table<EventOutline> events;
    std::vector<PathOutline> paths;
    StringPool strings; ///< holds the constants; a world starts with a copy
    Index markCount = 0;
    Index kindTopicCount = 0;

    [[nodiscard]] std::optional<Index> findPath(std::string_view path, bool evenIfRenamed = false) const;
    [[nodiscard]] bool isExported(const EventOutline& event) const {
        return !event.pool || pools[*event.pool].exported;
    }
    /// Null unless it is an enum or a kind.
    [[nodiscard]] const Table<Variable>* fieldsOf(const Type& type) const;
    /// As `type` is written in a file.
    [[nodiscard]] std::string typeName(const Type& type) const;
    /// As a message speaks of it: "a number".
    [[nodiscard]] Notice describe(const Type& type) const;
};

} // namespace befall
