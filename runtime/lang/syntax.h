#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace befall {

/// Thrown while parsing and checking one string; whoever asked turns it into a Problem.
struct CodeError : std::runtime_error {
    CodeError(std::string problemCode, const std::string& message, std::string unknownName = {})
        : std::runtime_error(message), code(std::move(problemCode)), name(std::move(unknownName)) {}
    std::string code;
    std::string name;
};

struct Word {
    std::string text;
    int offset = 0;

    [[nodiscard]] int end() const { return offset + static_cast<int>(text.size()); }
};

/// An expression as written, before names and types are known.
struct Syntax {
    enum class Kind : std::uint8_t {
        Number,
        Bool,
        Text,
        None,
        Name,  ///< `words` joined by dots
        Field, ///< `args[0]`, then `words`
        List,
        Call, ///< `words[0](args)`
        Unary,
        Binary,
        If,
        Over, ///< `words`: function and variable; `args`: domain, filter and, for `sum`, the term
        Range,
        Duration, ///< `args[0]` in the unit `text`
    };
    Kind kind = Kind::None;
    int begin = 0;
    int end = 0;
    int height = 1;
    double number = 0;
    std::string text = {};
    std::vector<Word> words = {};
    std::vector<Syntax> args = {};

    [[nodiscard]] std::string dottedName() const;
};

enum class Verb : std::uint8_t { Assign, Let, Do, Fire, Cancel, Draw, Spawn, Remove, For, Emit, End };

struct StatementSyntax {
    struct Binding {
        Word name;
        Syntax value;
    };
    Verb verb = Verb::End;
    std::string assignment; ///< `=`, `+=`, `-=` or `*=`
    Word name;              ///< the local, event, pool or kind
    Word alias;             ///< after `as`
    Syntax target;
    std::optional<Syntax> value; ///< also a loop's domain, a call, or what is removed or drawn for
    std::optional<Syntax> duration;
    std::optional<Syntax> condition; ///< a closing `if`, or a loop's `where`
    std::vector<Binding> bindings;
    std::vector<StatementSyntax> body;
};

[[nodiscard]] Syntax parseExpression(std::string_view source);
[[nodiscard]] StatementSyntax parseStatement(std::string_view source);

} // namespace befall
