#include "model/edit/loop_shape.h"

#include "runtime/base/names.h"
#include "runtime/lang/lexer.h"

#include <algorithm>

namespace befall {
namespace {

int bracketsOpenedBy(const Token& token) {
    if (token.spelling == "(" || token.spelling == "[") return 1;
    return token.spelling == ")" || token.spelling == "]" ? -1 : 0;
}

/// At `and` or `or`. Nothing if another word binds it more loosely than that one.
std::optional<std::vector<std::string>> splitAt(std::string_view word, const std::string& code) {
    std::vector<std::string> parts;
    int begin = -1;
    int end = 0;
    int depth = 0;
    for (const Token& token : tokenize(code)) {
        depth += bracketsOpenedBy(token);
        if (depth == 0 && token.spelling != word && (token.spelling == "or" || token.spelling == "if"))
            return std::nullopt;
        if (token.kind == Token::Kind::End || (depth == 0 && token.spelling == word)) {
            parts.emplace_back(code.begin() + (begin < 0 ? end : begin), code.begin() + end);
            begin = -1;
        } else {
            if (begin < 0) begin = token.offset;
            end = token.end();
        }
    }
    return parts;
}

} // namespace

std::optional<LoopShape> LoopShape::ofHead(const std::string& source) {
    const std::vector<Token> tokens = tokenize(source);
    if (tokens.size() < 4 || tokens[0].kind != Token::Kind::Word || tokens[1].spelling != "in") return std::nullopt;
    const auto where = std::ranges::find(tokens.begin() + 3, tokens.end() - 1, "where", &Token::spelling);
    LoopShape loop{std::string(tokens[0].spelling),
                   {source.begin() + tokens[2].offset, source.begin() + (where - 1)->end()}};
    if (!isDottedId(loop.domain)) return std::nullopt;
    if (where->kind == Token::Kind::End) return loop;
    const std::string filter(source.begin() + (where + 1)->offset, source.end());
    loop.conditions = splitAt("and", filter).value_or(std::vector{filter});
    std::ranges::replace(loop.conditions, "true", "");
    return loop;
}

std::optional<LoopShape> LoopShape::ofPick(const std::string& source) {
    const std::vector<Token> tokens = tokenize(source);
    const auto pick = std::ranges::adjacent_find(
        tokens, [](const Token& one, const Token& next) { return one.spelling == "pick" && next.spelling == "("; });
    if (pick == tokens.end()) return std::nullopt;
    const auto begin = static_cast<std::size_t>((pick + 1)->end());
    const std::size_t end = source.rfind(')');
    if (end == std::string::npos || end < begin) return std::nullopt;
    const std::string head = source.substr(begin, end - begin);
    int depth = 0;
    for (const Token& token : tokenize(head))
        if (depth += bracketsOpenedBy(token); depth < 0) return std::nullopt;
    std::optional<LoopShape> loop = ofHead(head);
    if (!loop) return std::nullopt;
    loop->before = source.substr(0, begin);
    loop->after = source.substr(end);
    return loop;
}

LoopShape LoopShape::ofAlternatives(const std::string& condition) {
    LoopShape shape{"", "", splitAt("or", condition).value_or(std::vector{condition})};
    std::ranges::replace(shape.conditions, "false", "");
    return shape;
}

std::string LoopShape::source() const {
    const std::string word = domain.empty() ? "or" : "and";
    std::vector<std::string> parts;
    for (const std::string& condition : conditions) {
        const auto own = splitAt(word, condition);
        const bool needsBrackets = own ? own->size() > 1 : conditions.size() > 1;
        parts.push_back(needsBrackets ? '(' + condition + ')' : condition);
        if (condition.empty()) parts.back() = domain.empty() ? "false" : "true";
    }
    const std::string all = join(parts, ' ' + word + ' ');
    return domain.empty() ? all : before + name + " in " + domain + (all.empty() ? "" : " where ") + all + after;
}

} // namespace befall
