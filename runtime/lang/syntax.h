#pragma once

#include "runtime/base/problem.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace befall {

/// Thrown while parsing and checking one string; whoever asked turns it into a Problem.
struct CodeError : NoticeError {
    CodeError(std::string problemCode, const Notice& message, std::string unknownName = {})
        : NoticeError(message), code(std::move(problemCode)), name(std::move(unknownName)) {}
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
        Keyed, ///< `args[0][args[1]]`
        List,
        Call, ///< `words[0](args)`
        Unary,
        Binary,
        If,
        Over, ///< `words`: function and variable; `args`: domain, filter and, for `sum`, the term
        Range,
        Duration, ///< `args[0]` in the unit `text`
        Missing,  ///< only in a draft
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
    [[nodiscard]] std::string in(std::string_view source) const {
        return std::string(source.substr(static_cast<std::size_t>(begin), static_cast<std::size_t>(end - begin)));
    }
    /// The path that `times` or `turns_since` asks about; null for all else.
    [[nodiscard]] const Syntax* historyPath() const;
};

enum class Verb : std::uint8_t { Assign, Let, Do, Fire, Cancel, Draw, Spawn, Remove, For, Emit, End, If };

/// A statement that begins with a word. The parser and the editor's completions follow from these rows.
struct VerbSyntax {
    /// What may follow the name, in this order.
    enum Clause : std::uint8_t {
        EqualsValue = 1U << 0U,
        Arguments = 1U << 1U, ///< in brackets
        InDuration = 1U << 2U,
        AsAlias = 1U << 3U,
        WithBindings = 1U << 4U,
        WithValue = 1U << 5U, ///< before the bindings
        BareValue = 1U << 6U,
    };
    Verb verb;
    std::string_view written;
    std::optional<Subject> names = std::nullopt; ///< what the name after the word is of
    unsigned clauses = 0;
};

inline constexpr std::array<VerbSyntax, 10> verbs = {{
    {Verb::Let, "let", Subject::Local, VerbSyntax::EqualsValue},
    {Verb::Do, "do", Subject::Formula, VerbSyntax::Arguments},
    {Verb::Emit, "emit", Subject::Signal, VerbSyntax::Arguments},
    {Verb::Fire, "fire", Subject::Path, VerbSyntax::InDuration | VerbSyntax::WithBindings},
    {Verb::Cancel, "cancel", Subject::Path, VerbSyntax::WithBindings},
    {Verb::Draw, "draw", Subject::Pool, VerbSyntax::WithBindings | VerbSyntax::WithValue},
    {Verb::Spawn, "spawn", Subject::Kind, VerbSyntax::AsAlias | VerbSyntax::WithBindings},
    {Verb::Remove, "remove", std::nullopt, VerbSyntax::BareValue},
    {Verb::For, "for", Subject::Local},
    {Verb::End, "end"},
}};

struct StatementSyntax {
    struct Binding {
        Word name;
        Syntax value;
    };
    Verb verb = Verb::End;
    int end = 0;            ///< before a closing `if`
    std::string assignment; ///< `=`, `+=`, `-=` or `*=`
    Word name;              ///< the local, event, pool or kind
    Word alias;             ///< after `as`
    Syntax target;
    std::optional<Syntax> value; ///< also a loop's domain, a call, or what is removed or drawn for
    std::optional<Syntax> duration;
    std::optional<Syntax> condition; ///< a closing `if`, or a loop's `where`
    std::vector<Binding> bindings;
    std::vector<StatementSyntax> body;

    /// Within any loops.
    [[nodiscard]] const StatementSyntax& innermost() const { return body.empty() ? *this : body.front().innermost(); }
};

[[nodiscard]] Syntax parseExpression(std::string_view source);
[[nodiscard]] StatementSyntax parseStatement(std::string_view source);
/// `c in character where …`, as a loop without a body.
[[nodiscard]] StatementSyntax parseLoopHead(std::string_view source);

// A draft may be half typed: a value that it lacks is Syntax::Kind::Missing, and a name is empty. These give nothing
// for what cannot be read even so.
[[nodiscard]] std::optional<Syntax> draftExpression(std::string_view source);
[[nodiscard]] std::optional<StatementSyntax> draftStatement(std::string_view source);
[[nodiscard]] std::optional<StatementSyntax> draftLoopHead(std::string_view source);

using SyntaxVisitor = std::function<void(const Syntax&)>;
/// Visits each part of each expression in a draft of any sort, the outer ones first.
void visitCode(std::string_view source, const SyntaxVisitor& visit);

} // namespace befall
