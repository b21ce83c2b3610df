#pragma once

#include "runtime/base/limits.h"
#include "runtime/base/notice.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace befall {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    std::string code;
    std::string pointer; ///< JSON pointer to the field, within its file
    Notice message;
    std::string name = {}; ///< the unknown name, so that an editor can offer to create it
};

enum class Subject : std::uint8_t {
    Variable,
    Field,
    Formula,
    Pool,
    Kind,
    Enum,
    EnumValue,
    Path,
    Role,
    Parameter,
    Entity,
    Local,
    Signal,
    SharedText,
    Property,
};
enum class Access : std::uint8_t {
    Read,
    Write,
    Fire,
    Jump, ///< a `goto`
    Pass, ///< a `fire` fills the role with the local of the same name, so no word stands for it
};

/// One mention of a named thing. Renaming and "who uses this" are built on these.
struct Use {
    Subject subject = Subject::Variable;
    std::string id; ///< `character.gold` for a field, `trait.brave` for an enum value
    Access access = Access::Read;
    std::string pointer;
    int offset = 0; ///< bytes into the string at `pointer`, or into `argument`; -1 for a key or a select's case
    int length = 0;
    std::string argument = {};   ///< in a text, the argument that makes the mention
    bool inherited = false;      ///< the words stand elsewhere, as a pool's `auto` does
    std::string passedFrom = {}; ///< with Access::Pass, the id of that local if it is a role or a parameter
    bool isInKey = false;        ///< `offset` is into the last key of `pointer`, as for the payer of a cost
};

/// A translation asks for a form or a trait of what it shows.
struct GrammarUse {
    std::string language;
    std::string terms; ///< how their keys begin: `name:`, or `value:title.`
    bool isTrait = false;
    std::string name;

    auto operator<=>(const GrammarUse&) const = default;
};

inline Notice howToRaiseFormat() { return Notice(R"(It needs format 2: write "format": 2 in befall.json.)"); }

/// What reading one file found out about it.
struct Report {
    std::vector<Problem> problems;
    std::vector<Use> uses;
    std::vector<std::string> locals = {}; ///< the names that it declares, which no variable may take
    std::vector<GrammarUse> grammar = {};
    int format = limits::format; ///< in which it is read
    int packFormat = 1;          ///< the lowest in which a pack can hold it
    int novelties = 0;           ///< how often it says, or tries to say, what format 1 cannot

    /// Whether its format has what came with format 2.
    bool noteNovelty(bool raisesPack = true) {
        ++novelties;
        if (raisesPack) packFormat = format;
        return format > 1;
    }

    void error(std::string code, std::string pointer, Notice message) {
        problems.push_back({Severity::Error, std::move(code), std::move(pointer), std::move(message)});
    }
    void warn(std::string code, std::string pointer, Notice message) {
        problems.push_back({Severity::Warning, std::move(code), std::move(pointer), std::move(message)});
    }
    [[nodiscard]] const Problem* firstError() const {
        const auto found = std::ranges::find(problems, Severity::Error, &Problem::severity);
        return found == problems.end() ? nullptr : &*found;
    }
};

} // namespace befall
