#include "runtime/base/limits.h"
#include "runtime/base/names.h"
#include "runtime/lang/operations.h"
#include "runtime/lang/parser.h"

#include <algorithm>

namespace befall {
namespace {

using SyntaxKind = Syntax::Kind;

// Loosest first.
constexpr int orLevel = 0;
constexpr int andLevel = 1;
constexpr int notLevel = 2;
constexpr int comparisonLevel = 3;
constexpr int sumLevel = 4;
constexpr int productLevel = 5;
constexpr int minusLevel = 6;

int levelOf(std::string_view op) {
    if (op == "or") return orLevel;
    if (op == "and") return andLevel;
    if (op == "==" || op == "!=" || op == "<" || op == "<=" || op == ">" || op == ">=" || op == "in" || op == "has")
        return comparisonLevel;
    if (op == "+" || op == "-") return sumLevel;
    return op == "*" || op == "/" || op == "%" ? productLevel : -1;
}

Notice adviceFor(std::string_view spelling) {
    if (spelling == "=") return Notice("To compare, write ==.");
    if (spelling == "&") return Notice("Write \"and\".");
    if (spelling == "|") return Notice("Write \"or\".");
    if (spelling == "!") return Notice("Write \"not\".");
    if (spelling == ",") return Notice("A fraction takes a point: 0.5.");
    if (spelling == "'" || spelling.starts_with("“")) return Notice("A text takes straight double quotes.");
    return {};
}

} // namespace

std::string Syntax::dottedName() const {
    std::string name;
    for (const Word& word : words) name += (name.empty() ? "" : ".") + word.text;
    return name;
}

const Syntax* Syntax::historyPath() const {
    const Operation* function = kind == Kind::Call && !args.empty() ? findFunction(words[0].text) : nullptr;
    return function && (function->op == Op::Times || function->op == Op::TurnsSince) ? args.data() : nullptr;
}

Parser::Nested::Nested(Parser& parser) : nesting_(parser.nesting_) {
    if (nesting_ > limits::nesting)
        throw CodeError("limit", Notice("The formula nests deeper than the limit of 64 levels."));
    ++nesting_;
}

bool Parser::isName(std::size_t ahead) const {
    return peek(ahead).kind == Token::Kind::Word && !isReservedWord(peek(ahead).spelling);
}

bool Parser::accept(std::string_view spelling) {
    if (peek().spelling != spelling) return false;
    ++at_;
    return true;
}

void Parser::expect(std::string_view spelling) {
    if (!accept(spelling) && !endsDraft()) unexpected(quote(spelling));
}

void Parser::expectEnd() {
    if (peek().kind != Token::Kind::End) unexpected(Notice("nothing more"));
}

void Parser::unexpected(const Notice& wanted) const {
    const Token& token = peek();
    if (token.kind == Token::Kind::Invalid && token.spelling.starts_with('"'))
        throw CodeError("syntax", Notice("A text has no closing quote."));
    if (token.kind == Token::Kind::End && at_ == 0)
        throw CodeError("syntax", Notice("This is empty. Fill it in or remove it."));
    const Notice what = at_ == 0 ? wanted : Notice("%1 after %2", wanted, quote(tokens_[at_ - 1].spelling));
    if (token.kind == Token::Kind::End) throw CodeError("syntax", Notice("Expected %1.", what));
    throw CodeError("syntax",
                    Notice("Expected %1, but found %2.", what, quote(token.spelling)) + adviceFor(token.spelling));
}

Word Parser::name(const Notice& wanted) {
    if (endsDraft()) return {"", peek().offset};
    if (!isName()) unexpected(wanted);
    const Token& token = tokens_[at_++];
    return {std::string(token.spelling), token.offset};
}

Syntax Parser::finish(Syntax node) const {
    node.end = std::max(node.begin, tokens_[at_ - 1].end());
    for (const Syntax& arg : node.args) node.height = std::max(node.height, arg.height + 1);
    node.height += static_cast<int>(node.words.size());
    if (node.height > limits::operatorChain)
        throw CodeError("limit", Notice("The formula is longer than the limit of 256 operations in a row."));
    return node;
}

Syntax Parser::expression() {
    const Nested nested(*this);
    Syntax node{SyntaxKind::If, peek().offset};
    if (!accept("if")) return binary(orLevel);
    node.args.push_back(expression());
    expect("then");
    node.args.push_back(expression());
    expect("else");
    node.args.push_back(expression());
    return finish(std::move(node));
}

Syntax Parser::prefixed(int operandLevel) {
    const Nested nested(*this);
    Syntax node{SyntaxKind::Unary, peek().offset};
    node.text = tokens_[at_++].spelling;
    node.args.push_back(binary(operandLevel));
    return finish(std::move(node));
}

// By precedence climbing, so that a bracket costs the stack one call and not one for each level.
Syntax Parser::binary(int loosest) {
    const bool isNot = loosest <= notLevel && peek().spelling == "not";
    Syntax left = isNot || peek().spelling == "-" ? prefixed(isNot ? notLevel : minusLevel) : postfix();
    while (levelOf(peek().spelling) >= loosest) {
        const int level = levelOf(peek().spelling);
        Syntax node{SyntaxKind::Binary, left.begin};
        node.text = tokens_[at_++].spelling;
        node.args.push_back(std::move(left));
        node.args.push_back(binary(level + 1));
        left = finish(std::move(node));
        if (level == comparisonLevel && levelOf(peek().spelling) == level)
            throw CodeError("syntax", Notice("Comparisons cannot be chained. Join them with \"and\"."));
    }
    return left;
}

void Parser::fieldNames(Syntax& node) {
    while (accept(".")) {
        if (peek().kind != Token::Kind::Word && !endsDraft()) unexpected(Notice("a name"));
        node.words.push_back({std::string(peek().spelling), peek().offset});
        at_ += endsDraft() ? 0 : 1;
    }
}

Syntax Parser::postfix() {
    Syntax node = primary();
    const auto wrap = [&](SyntaxKind kind) {
        Syntax outer{kind, node.begin};
        outer.args.push_back(std::move(node));
        node = std::move(outer);
    };
    const auto takesKey = [&] { return node.kind == SyntaxKind::Name || node.kind == SyntaxKind::Field; };
    while (peek().spelling == "." || (peek().spelling == "[" && takesKey())) {
        if (accept("[")) {
            wrap(SyntaxKind::Keyed);
            node.args.push_back(expression());
            expect("]");
        } else {
            if (node.kind != SyntaxKind::Name) wrap(SyntaxKind::Field);
            fieldNames(node);
        }
        node = finish(std::move(node));
    }
    const std::string_view unit = peek().spelling;
    if (accept("turn") || accept("turns") || accept("year") || accept("years")) {
        wrap(SyntaxKind::Duration);
        node.text = unit.starts_with('y') ? "years" : "turns";
        node = finish(std::move(node));
    }
    return node;
}

Syntax Parser::primary() {
    const int begin = peek().offset;
    if (accept("(")) {
        Syntax inner = expression();
        expect(")");
        inner.begin = begin;
        inner.end = tokens_[at_ - 1].end();
        return inner;
    }
    if (accept("[")) return finish({.kind = SyntaxKind::List, .begin = begin, .args = itemsUntil("]")});
    if (endsDraft() || (isDraft_ && (peek().spelling == "turns" || peek().spelling == "for")))
        return {SyntaxKind::Missing, begin, begin};
    if (!isName()) return literal();
    Word word = name(Notice("a name"));
    if (peek().spelling == "(") return call(std::move(word));
    return finish({.kind = SyntaxKind::Name, .begin = begin, .words = {std::move(word)}});
}

Syntax Parser::literal() {
    const std::string_view spelling = peek().spelling;
    Syntax node{SyntaxKind::None, peek().offset};
    if (peek().kind == Token::Kind::Number) {
        node.kind = SyntaxKind::Number;
        node.number = numberFromText(spelling);
        if (node.number > limits::number)
            throw CodeError("limit", Notice("The number %1 is beyond the limit of ±2^53.", quote(spelling)));
    } else if (peek().kind == Token::Kind::Text) {
        node.kind = SyntaxKind::Text;
        for (std::size_t i = 1; i + 1 < spelling.size(); ++i) {
            if (spelling[i] == '\\') ++i;
            node.text += spelling[i];
        }
    } else if (spelling == "true" || spelling == "false") {
        node.kind = SyntaxKind::Bool;
        node.number = spelling == "true" ? 1 : 0;
    } else if (spelling != "none") {
        unexpected(Notice("a value"));
    }
    ++at_;
    return finish(std::move(node));
}

std::vector<Syntax> Parser::itemsUntil(std::string_view closing) {
    std::vector<Syntax> items;
    if (accept(closing)) return items;
    items.push_back(expression());
    while (accept(",")) items.push_back(expression());
    expect(closing);
    return items;
}

// Without `where` or a range, `pick(c in x)` may be a call of the project's own formula, so the checker decides.
bool Parser::isLoopAhead() const {
    int depth = 0;
    for (std::size_t ahead = 2; peek(1).spelling == "in" && depth >= 0 && peek(ahead).kind != Token::Kind::End;
         ++ahead) {
        const std::string_view next = peek(ahead).spelling;
        if (depth == 0 && (next == "where" || next == "..")) return true;
        depth += (next == "(" ? 1 : 0) - (next == ")" ? 1 : 0);
    }
    return false;
}

Syntax Parser::call(Word function) {
    expect("(");
    if (function.text == "pick" && isLoopAhead()) return over(std::move(function));
    if (function.text == "count" || function.text == "any" || function.text == "sum") return over(std::move(function));
    return finish({.kind = SyntaxKind::Call, .begin = function.offset, .words = {function}, .args = itemsUntil(")")});
}

Syntax Parser::over(Word function) {
    const Nested nested(*this);
    Syntax node{SyntaxKind::Over, function.offset};
    std::optional<Syntax> term;
    if (function.text == "sum") {
        term = expression();
        expect("for");
    }
    node.words = {std::move(function), name(Notice("a name, as in \"c in character\","))};
    expect("in");
    node.args.push_back(domain());
    node.args.push_back(accept("where") ? expression() : Syntax{.kind = SyntaxKind::Bool, .number = 1});
    if (term) node.args.push_back(std::move(*term));
    expect(")");
    return finish(std::move(node));
}

Syntax Parser::domain() {
    Syntax first = binary(sumLevel);
    if (!accept("..")) return first;
    Syntax range{SyntaxKind::Range, first.begin};
    range.args.push_back(std::move(first));
    range.args.push_back(binary(sumLevel));
    return finish(std::move(range));
}

} // namespace befall
