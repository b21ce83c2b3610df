#include "runtime/base/format.h"

#include <unordered_map>

namespace befall {
namespace owners {
namespace {

using T = FieldSpec::Type;
using enum FieldSpec::Scope;
using enum FieldSpec::Invalidates;
using enum FieldSpec::Row;

// clang-format off
constexpr FieldSpec table[] = { // NOLINT(modernize-avoid-c-arrays)
    {.key = "format", .owners = Project, .type = T::Whole, .isRequired = true, .invalidates = Events},
    {.key = "id", .owners = WithId, .type = T::Id, .isRequired = true, .invalidates = Events},
    {.key = "was", .owners = WithId, .type = T::Words, .invalidates = Events,
     .description = "Earlier ids, oldest first"},
    {.key = "name", .owners = Project, .type = T::Word},
    {.key = "name", .owners = MaxLength, .type = T::Whole},
    {.key = "language", .owners = Project, .type = T::Word, .invalidates = Events,
     .description = "The tag of the language in which the events are written"},
    {.key = "kind", .owners = Role | Entity, .type = T::Reference, .isRequired = true, .invalidates = Events},
    {.key = "type", .owners = Variable, .type = T::Reference, .invalidates = Events,
     .description = "int, number, bool, text, an enum, set of an enum, or a kind"},
    {.key = "label", .owners = Choice, .type = T::Message, .scope = Above, .label = translatable("label")},
    {.key = "label", .owners = Variable | EnumValue | Scenario, .type = T::Name,
     .description = "The name that players see"},
    {.key = "label", .owners = MaxLength, .type = T::Whole, .invalidates = Events},
    {.key = "title", .owners = Node, .type = T::Message, .label = translatable("title")},
    {.key = "title", .owners = MaxLength, .type = T::Whole, .invalidates = Events},
    {.key = "hint", .owners = Choice, .type = T::Message, .scope = Above, .label = translatable("hint")},
    {.key = "hint", .owners = MaxLength, .type = T::Whole, .invalidates = Events},
    {.key = "that", .owners = Requirement | BalanceTest, .type = T::Condition, .isRequired = true},
    {.key = "text", .owners = Node, .type = T::Passages, .holds = Passage, .label = translatable("text"),
     .description = "A message, or passages"},
    {.key = "text", .owners = Passage, .type = T::Message},
    {.key = "text", .owners = Translation, .type = T::Word},
    {.key = "text", .owners = MaxLength, .type = T::Whole, .invalidates = Events},
    {.key = "source", .owners = Translation, .type = T::Word, .description = "The text that was translated"},
    {.key = "state", .owners = Translation, .type = T::OneOf, .fallback = "translated draft reviewed"},
    {.key = "reason", .owners = Requirement, .type = T::Message},
    {.key = "reason", .owners = MaxLength, .type = T::Whole, .invalidates = Events},
    {.key = "note", .owners = WithId | Project | BalanceTest | Locale | Translation, .type = T::Word,
     .label = translatable("note"), .description = "A remark for your team"},
    {.key = "alternatives", .owners = Translation, .type = T::Words, .description = "Texts that lost a conflict"},
    {.key = "image", .owners = Node, .type = T::Picture, .label = translatable("picture"),
     .description = "A picture's path"},
    {.key = "icon", .owners = Variable, .type = T::Picture, .description = "A picture's path"},
    {.key = "tone", .owners = Node, .type = T::OneOf, .fallback = "neutral good bad"},
    {.key = "hidden", .owners = Node, .type = T::Flag, .row = Filing, .isRare = true,
     .caption = translatable("Left out of the player’s log"), .description = "The player's log omits it"},
    {.key = "tags", .owners = Event, .type = T::Words, .label = translatable("tags"),
     .description = "Words to search by"},
    {.key = "pool", .owners = Event, .type = T::Reference, .invalidates = Events, .label = translatable("pool"),
     .description = "Without one, it needs a fire"},
    {.key = "mode", .owners = Pool, .type = T::OneOf, .fallback = "all draw react", .invalidates = Events},
    {.key = "each", .owners = Pool, .type = T::Reference, .invalidates = Events,
     .description = "A kind, for each of whose entities it runs"},
    {.key = "cast", .owners = Event | Choice, .type = T::List, .holds = Role, .scope = Roles, .invalidates = Events,
     .label = translatable("cast"), .description = "Roles"},
    {.key = "where", .owners = Role, .type = T::Conditions, .description = "Formulas that must all hold"},
    {.key = "best", .owners = Role, .type = T::Formula, .label = translatable("cast"),
     .description = "The highest is tried first"},
    {.key = "optional", .owners = Role, .type = T::Flag, .description = "It may stay empty"},
    {.key = "when", .owners = Node | Passage, .type = T::Conditions, .scope = Roles,
     .label = translatable("conditions"), .description = "Formulas that must all hold"},
    {.key = "when", .owners = Pool, .type = T::Conditions, .invalidates = Events,
     .description = "Formulas that must all hold"},
    {.key = "requires", .owners = Choice, .type = T::List, .holds = Requirement, .scope = Roles,
     .label = translatable("requirements"), .description = "Without these it is greyed out"},
    {.key = "chance", .owners = Event | Outcome, .type = T::Percent, .fallback = "100", .scope = Roles,
     .label = translatable("chance"), .description = "In percent"},
    {.key = "weight", .owners = Node, .type = T::Formula, .fallback = "1", .scope = Roles,
     .label = translatable("weight"),
     .description = "Its share of a draw, of what the chances leave, or of automatic answers"},
    {.key = "priority", .owners = Event, .type = T::Formula, .fallback = "0", .scope = Above,
     .label = translatable("priority"), .description = "Higher goes first"},
    {.key = "limit", .owners = Pool, .type = T::Amount, .description = "Most firings, or the number of draws"},
    {.key = "nothing", .owners = Pool, .type = T::Amount, .description = "The weight of drawing no event"},
    {.key = "repeat", .owners = Pool, .type = T::Flag, .invalidates = Events,
     .description = "One run may draw an event several times"},
    {.key = "manual", .owners = Pool, .type = T::Flag, .invalidates = Events, .description = "Steps skip it"},
    {.key = "once", .owners = Event, .type = T::Flag, .row = Gates, .caption = translatable("Happens only once"),
     .description = "It fires one time only"},
    {.key = "cooldown", .owners = Event, .type = T::Turns, .fallback = "0", .scope = Roles,
     .label = translatable("cooldown"), .description = "Turns from one firing to the earliest next"},
    {.key = "per", .owners = Event, .type = T::Reference, .description = "world or a role: whose history counts"},
    {.key = "default", .owners = Choice, .type = T::Flag, .row = Gates,
     .caption = translatable("Taken if the player does not answer"), .description = "Taken when time runs out"},
    {.key = "stay", .owners = Choice, .type = T::Flag, .row = Gates, .caption = translatable("Leaves the offer open"),
     .description = "The offer stays open afterwards"},
    {.key = "min", .owners = Variable, .type = T::Number, .invalidates = Events, .label = translatable("at least")},
    {.key = "max", .owners = Variable, .type = T::Number, .invalidates = Events, .label = translatable("at most")},
    {.key = "start", .owners = Variable, .type = T::Data, .description = "The value when a scenario gives none"},
    {.key = "external", .owners = Variable | Pool, .type = T::Flag, .invalidates = Events,
     .description = "The game's own code uses it"},
    {.key = "export", .owners = Pool, .type = T::Flag, .fallback = "true", .invalidates = Events,
     .description = "False for a stand-in, which stays out of packs"},
    {.key = "calendar", .owners = Project, .type = T::Object, .holds = Calendar, .invalidates = Events},
    {.key = "seasons", .owners = Calendar, .type = T::List, .holds = EnumValue, .isRequired = true,
     .invalidates = Events},
    {.key = "start_year", .owners = Calendar, .type = T::Whole, .invalidates = Events},
    {.key = "year", .owners = Scenario, .type = T::Whole},
    {.key = "season", .owners = Scenario, .type = T::Reference},
    {.key = "max_length", .owners = Project, .type = T::Object, .holds = MaxLength, .invalidates = Events},
    {.key = "enums", .owners = Project, .type = T::List, .holds = Enum, .invalidates = Events,
     .description = "Fixed lists of values"},
    {.key = "variables", .owners = Project | Calendar | Enum | Kind, .type = T::List, .holds = Variable,
     .invalidates = Events, .description = "Declared variables"},
    {.key = "kinds", .owners = Project, .type = T::List, .holds = Kind, .invalidates = Events,
     .description = "Things of which there may be many"},
    {.key = "formulas", .owners = Project, .type = T::List, .holds = Formula, .invalidates = Events,
     .description = "Named expressions and effects"},
    {.key = "pools", .owners = Project, .type = T::List, .holds = Pool, .invalidates = Events,
     .description = "What looks at events"},
    {.key = "params", .owners = Formula, .type = T::List, .holds = Variable, .invalidates = Events},
    {.key = "value", .owners = Formula, .type = T::Expression, .invalidates = Events,
     .description = "An expression to use by name"},
    {.key = "values", .owners = Enum, .type = T::List, .holds = EnumValue, .isRequired = true, .invalidates = Events},
    {.key = "values", .owners = EnumValue | Scenario | Entity, .type = T::Values, .invalidates = Events,
     .description = "By the ids of variables"},
    {.key = "entities", .owners = Scenario, .type = T::List, .holds = Entity,
     .description = "Those that exist at the start"},
    {.key = "setup", .owners = Scenario, .type = T::Effects, .description = "What changes, in order"},
    {.key = "effects", .owners = Node, .type = T::Effects, .label = translatable("effects"),
     .description = "What changes, in order"},
    {.key = "effects", .owners = Formula, .type = T::Effects, .invalidates = Events,
     .description = "What changes, in order"},
    {.key = "delay", .owners = Node, .type = T::Turns, .label = translatable("delay"),
     .description = "Turns until an outcome is picked"},
    {.key = "outcomes", .owners = Node, .type = T::List, .holds = Outcome, .invalidates = Events,
     .description = "Befall picks at most one"},
    {.key = "expires", .owners = Node, .type = T::Turns, .fallback = "1", .label = translatable("time to answer"),
     .description = "Turns for which the choices stay open, or never"},
    {.key = "required", .owners = Node, .type = T::Flag, .row = Choices, .isRare = true,
     .caption = translatable("Must be answered before the turn ends"),
     .description = "The turn cannot end before it is answered"},
    {.key = "auto", .owners = Node, .type = T::Condition, .description = "If this holds, Befall answers by itself"},
    {.key = "auto", .owners = Pool, .type = T::Condition, .invalidates = Events,
     .description = "If this holds, Befall answers by itself"},
    {.key = "choices", .owners = Node, .type = T::List, .holds = Choice, .invalidates = Events,
     .description = "The player picks one"},
    {.key = "expect", .owners = Scenario, .type = T::List, .holds = BalanceTest, .description = "Balance tests"},
    {.key = "at", .owners = BalanceTest, .type = T::Number, .description = "A turn"},
    {.key = "at_least", .owners = BalanceTest, .type = T::Number, .label = translatable("at least"),
     .description = "In percent"},
    {.key = "at_most", .owners = BalanceTest, .type = T::Number, .label = translatable("at most"),
     .description = "In percent"},
    {.key = "glossary", .owners = Locale, .type = T::Map, .description = "Terms and their translations"},
    {.key = "strings", .owners = Locale, .type = T::Map, .holds = Translation, .description = "By key"},
    {.key = "cards", .owners = Layout, .type = T::Map, .description = "Top left corners, by path"},
    {.key = "data", .owners = WithId | Project | Locale, .type = T::Data,
     .description = "Any JSON, passed to the game as it is"},
    // Only in packs
    {.key = "befall", .owners = Pack, .type = T::Word},
    {.key = "languages", .owners = Pack, .type = T::List, .holds = Language},
    {.key = "events", .owners = Pack, .type = T::List, .holds = Event},
    {.key = "scenarios", .owners = Pack, .type = T::List, .holds = Scenario},
    {.key = "stand_ins", .owners = Pack, .type = T::Words},
    {.key = "tag", .owners = Language, .type = T::Word},
    {.key = "cardinals", .owners = Language, .type = T::Map},
    {.key = "ordinals", .owners = Language, .type = T::Map},
    {.key = "decimal", .owners = Language, .type = T::Word},
    {.key = "group", .owners = Language, .type = T::Word},
    {.key = "minus", .owners = Language, .type = T::Word},
    {.key = "digits", .owners = Language, .type = T::Words},
    {.key = "first_group", .owners = Language, .type = T::Whole},
    {.key = "later_groups", .owners = Language, .type = T::Whole},
    {.key = "min_grouping", .owners = Language, .type = T::Whole},
    {.key = "passage_gap", .owners = Language, .type = T::Word},
};
// clang-format on

} // namespace
} // namespace owners

std::span<const FieldSpec> allFields() { return owners::table; }

const FieldSpec* findField(std::string_view key, Owners among) {
    static const auto firstRows = [] {
        std::unordered_map<std::string_view, const FieldSpec*> rows;
        for (const FieldSpec& field : allFields()) rows.emplace(field.key, &field);
        return rows;
    }();
    const auto first = firstRows.find(key);
    if (first == firstRows.end()) return nullptr;
    // The rows of one key stand together.
    for (const FieldSpec* row = first->second; row != std::end(owners::table) && row->key == key; ++row)
        if ((row->owners & among) != 0) return row;
    return nullptr;
}

} // namespace befall
