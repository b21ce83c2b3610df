#pragma once

#include "runtime/lang/lexer.h"
#include "runtime/lang/syntax.h"

namespace befall {

/// Recursive descent over one string. Throws CodeError.
class Parser {
public:
    explicit Parser(std::string_view source, bool isDraft = false) : tokens_(tokenize(source)), isDraft_(isDraft) {}

    Syntax expression();
    StatementSyntax statement();
    StatementSyntax loopHead();
    void expectEnd();

private:
    class Nested;

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }
    [[nodiscard]] bool isName(std::size_t ahead = 0) const;
    [[nodiscard]] bool endsDraft() const { return isDraft_ && peek().kind == Token::Kind::End; }
    bool accept(std::string_view spelling);
    void expect(std::string_view spelling);
    [[noreturn]] void unexpected(const Notice& wanted) const;
    Word name(const Notice& wanted);
    [[nodiscard]] Syntax finish(Syntax node) const;

    Syntax binary(int loosest);
    Syntax prefixed(int operandLevel);
    void fieldNames(Syntax& node);
    Syntax postfix();
    Syntax primary();
    Syntax literal();
    Syntax call(Word function);
    [[nodiscard]] bool isLoopAhead() const;
    Syntax over(Word function);
    Syntax domain();
    std::vector<Syntax> itemsUntil(std::string_view closing);

    bool command(StatementSyntax& parsed);
    void assignment(StatementSyntax& parsed);
    void bindings(StatementSyntax& parsed, bool mayBeginWithValue);

    std::vector<Token> tokens_;
    bool isDraft_;
    std::size_t at_ = 0;
    int nesting_ = 0;
};

class Parser::Nested {
public:
    explicit Nested(Parser& parser);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --nesting_; }

private:
    int& nesting_;
};

} // namespace befall
