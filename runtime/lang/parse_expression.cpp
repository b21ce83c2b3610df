#include "runtime/base/limits.h"
#include "runtime/base/names.h"
#include "runtime/lang/parser.h"

#include <algorithm>
#include <charconv>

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

std::string adviceFor(std::string_view spelling) {
    if (spelling == "=") return " To compare, write ==.";
    if (spelling == "&") return " Write \"and\".";
    if (spelling == "|") return " Write \"or\".";
    if (spelling == "!") return " Write \"not\".";
    if (spelling == ",") return " A fraction takes a point: 0.5.";
    if (spelling == "'" || spelling.starts_with("“")) return " A text takes straight double quotes.";
    return "";
}

} // namespace

std::string Syntax::dottedName() const {
    std::string name;
    for (const Word& word : words) name += (name.empty() ? "" : ".") + word.text;
    return name;
}

Parser::Nested::Nested(Parser& parser) : nesting_(parser.nesting_) {
    if (nesting_ > limits::nesting)
        throw CodeError("limit", "The expression nests deeper than the limit of 64 levels.");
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
    if (!accept(spelling)) unexpected(inQuotes(spelling));
}

void Parser::expectEnd() {
    if (peek().kind != Token::Kind::End) unexpected("nothing more");
}

void Parser::unexpected(const std::string& wanted) const {
    const Token& token = peek();
    if (token.kind == Token::Kind::Invalid && token.spelling.starts_with('"'))
        throw CodeError("syntax", "A text has no closing quote.");
    const std::string after = at_ > 0 ? " after " + inQuotes(tokens_[at_ - 1].spelling) : "";
    if (token.kind == Token::Kind::End)
        throw CodeError("syntax",
                        at_ == 0 ? "This is empty. Fill it in or remove it." : "Expected " + wanted + after + ".");
    throw CodeError("syntax", "Expected " + wanted + after + ", but found " + inQuotes(token.spelling) + "." +
                                  adviceFor(token.spelling));
}

Word Parser::name(const std::string& wanted) {
    if (!isName()) unexpected(wanted);
    const Token& token = tokens_[at_++];
    return {std::string(token.spelling), token.offset};
}

Syntax Parser::finish(Syntax node) const {
    node.end = tokens_[at_ - 1].end();
    for (const Syntax& arg : node.args) node.height = std::max(node.height, arg.height + 1);
    node.height += static_cast<int>(node.words.size());
    if (node.height > limits::operatorChain)
        throw CodeError("limit", "The expression is longer than the limit of 256 operations in a row.");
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

Syntax Parser::binary(int level) {
    if (level == minusLevel) return peek().spelling == "-" ? prefixed(level) : postfix();
    if (level == notLevel) return peek().spelling == "not" ? prefixed(level) : binary(level + 1);
    Syntax left = binary(level + 1);
    while (levelOf(peek().spelling) == level) {
        Syntax node{SyntaxKind::Binary, left.begin};
        node.text = tokens_[at_++].spelling;
        node.args.push_back(std::move(left));
        node.args.push_back(binary(level + 1));
        left = finish(std::move(node));
        if (level == comparisonLevel && levelOf(peek().spelling) == level)
            throw CodeError("syntax", "Comparisons cannot be chained. Join them with \"and\".");
    }
    return left;
}

Syntax Parser::postfix() {
    Syntax node = primary();
    const auto wrap = [&](SyntaxKind kind) {
        Syntax outer{kind, node.begin};
        outer.args.push_back(std::move(node));
        node = std::move(outer);
    };
    if (peek().spelling == ".") {
        if (node.kind != SyntaxKind::Name) wrap(SyntaxKind::Field);
        while (accept(".")) {
            if (peek().kind != Token::Kind::Word) unexpected("a name");
            node.words.push_back({std::string(peek().spelling), peek().offset});
            ++at_;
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
    if (!isName()) return literal();
    Word word = name("a name");
    if (peek().spelling == "(") return call(std::move(word));
    return finish({.kind = SyntaxKind::Name, .begin = begin, .words = {std::move(word)}});
}

Syntax Parser::literal() {
    const std::string_view spelling = peek().spelling;
    Syntax node{SyntaxKind::None, peek().offset};
    if (peek().kind == Token::Kind::Number) {
        node.kind = SyntaxKind::Number;
        const auto read = std::from_chars(spelling.data(), spelling.data() + spelling.size(), node.number);
        if (read.ec != std::errc() || node.number > limits::number)
            throw CodeError("limit", "The number " + inQuotes(spelling) + " is beyond the limit of ±2^53.");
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
        unexpected("a value");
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

Syntax Parser::call(Word function) {
    expect("(");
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
    node.words = {std::move(function), name("a name, as in \"c in character\",")};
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

Syntax parseExpression(std::string_view source) {
    Parser parser(source);
    Syntax parsed = parser.expression();
    parser.expectEnd();
    return parsed;
}

} // namespace befall
