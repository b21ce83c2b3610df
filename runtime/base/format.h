#pragma once

#include "runtime/base/limits.h"
#include "runtime/base/notice.h"

#include <span>

namespace befall {

/// The sorts of object in a project's files. Each is a bit, so that a field can have several owners.
namespace owners {
enum Owner : std::uint32_t {
    Project = 1U << 0U,
    Pack = 1U << 1U, ///< what a pack has besides a project's fields
    Language = 1U << 2U,
    Calendar = 1U << 3U,
    MaxLength = 1U << 4U,
    Enum = 1U << 5U,
    EnumValue = 1U << 6U,
    Kind = 1U << 7U,
    Variable = 1U << 8U,
    Formula = 1U << 9U,
    Pool = 1U << 10U,
    Event = 1U << 11U,
    Outcome = 1U << 12U,
    Choice = 1U << 13U,
    Role = 1U << 14U,
    Requirement = 1U << 15U,
    Passage = 1U << 16U,
    Scenario = 1U << 17U,
    Entity = 1U << 18U,
    BalanceTest = 1U << 19U,
    Locale = 1U << 20U,
    Translation = 1U << 21U,
    Layout = 1U << 22U,
    Amount = 1U << 23U,
    Modifier = 1U << 24U,
    Block = 1U << 25U,
    Variant = 1U << 26U, ///< one wording of a passage
    SharedText = 1U << 27U,
    Signal = 1U << 28U,
    NamedPlayer = 1U << 29U,

    Node = Event | Outcome | Choice,
    InHead = Project | Calendar | MaxLength | Enum | EnumValue | Kind | Variable | Formula | Pool | SharedText |
             Signal | NamedPlayer,
    WithId = Enum | EnumValue | Kind | Variable | Formula | Pool | Node | Role | Requirement | Passage | Variant |
             SharedText | Signal | Scenario | Entity | NamedPlayer,
};
} // namespace owners
using Owners = std::uint32_t;

/// One row of the table in format.cpp. Reading, canonical order, the JSON Schemas, renaming, sweeps, what is checked
/// again after an edit, and the plain rows of forms all follow from it.
struct FieldSpec {
    enum class Type : std::uint8_t {
        // Plain values
        Id,
        Word,
        Words,
        Reference,  ///< the id of something else
        References, ///< one, or a list
        OneOf,      ///< one of `words`
        Flag,
        Number,
        Whole,
        Picture,
        Data,   ///< any JSON of the user's own
        Values, ///< likewise, by the ids of variables
        // Players' words
        Name,
        Message,
        Passages, ///< a message, or a list
        // Code
        Expression,
        Formula, ///< that gives a number
        Amount,  ///< not below 0
        Turns,   ///< likewise
        Percent,
        Condition,
        Conditions,
        Effects,
        Loop,  ///< `c in character where …`
        Costs, ///< amounts, by the code of what pays them
        // Objects, of the owner `holds`
        Object,
        List,
        Map, ///< by keys that users choose
    };
    /// Which roles and locals its code or text can name.
    enum class Scope : std::uint8_t {
        All,   ///< also what the node's effects declare
        Roles, ///< the node's own roles, and all above it
        Above,
    };
    /// What has to be checked again when it changes.
    enum class Invalidates : std::uint8_t { OwnFile, Events };
    /// Where the form of its node has a row for it without any code of its own.
    enum class Row : std::uint8_t { None, Gates, Choices, Filing };

    std::string_view key;
    Owners owners = 0;
    Type type = Type::Word;
    Owners holds = 0;
    std::string_view fallback = {}; ///< as JSON; with Type::OneOf, all the words, the default first
    bool isRequired = false;
    int since = 1;          ///< the format that it came with
    bool raisesPack = true; ///< false if a pack of format 1 can do without it
    Scope scope = Scope::All;
    Invalidates invalidates = Invalidates::OwnFile;
    MessageId label = {};
    Row row = Row::None;
    bool isRare = false;    ///< its row is among "More fields"
    MessageId caption = {}; ///< of its row
    const char* description = "";

    [[nodiscard]] bool isText() const { return type >= Type::Name && type <= Type::Passages; }
    [[nodiscard]] bool isCode() const { return type >= Type::Expression && type <= Type::Costs; }
    [[nodiscard]] bool isAmount() const { return type >= Type::Formula && type <= Type::Percent; }
    [[nodiscard]] bool isUsersOwn() const { return type == Type::Data || type == Type::Values; }
};

/// In the order in which files are written.
[[nodiscard]] std::span<const FieldSpec> allFields();
/// The first row of this key that any of `among` has; null if there is none.
[[nodiscard]] const FieldSpec* findField(std::string_view key, Owners among = ~Owners{owners::Pack | owners::Language});

} // namespace befall
