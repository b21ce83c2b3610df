#include "runtime/lang/parser.h"

namespace befall {
namespace {

template <class Tree> Tree treeOf(Parser parser, Tree (Parser::*read)()) {
    Tree tree = (parser.*read)();
    parser.expectEnd();
    return tree;
}

template <class Tree> std::optional<Tree> draftOf(std::string_view source, Tree (Parser::*read)()) {
    try {
        return treeOf(Parser(source, true), read);
    } catch (const CodeError&) {
        return std::nullopt;
    }
}

void visitAll(const Syntax& syntax, const SyntaxVisitor& visit) {
    visit(syntax);
    for (const Syntax& arg : syntax.args) visitAll(arg, visit);
}

void visitAll(const StatementSyntax& statement, const SyntaxVisitor& visit) {
    if (statement.verb == Verb::Assign) visitAll(statement.target, visit);
    for (const auto* part : {&statement.value, &statement.duration, &statement.condition})
        if (*part) visitAll(**part, visit);
    for (const auto& binding : statement.bindings) visitAll(binding.value, visit);
    for (const StatementSyntax& inner : statement.body) visitAll(inner, visit);
}

} // namespace

Syntax parseExpression(std::string_view source) { return treeOf(Parser(source), &Parser::expression); }

StatementSyntax parseStatement(std::string_view source) { return treeOf(Parser(source), &Parser::statement); }

StatementSyntax parseLoopHead(std::string_view source) { return treeOf(Parser(source), &Parser::loopHead); }

std::optional<Syntax> draftExpression(std::string_view source) { return draftOf(source, &Parser::expression); }

std::optional<StatementSyntax> draftStatement(std::string_view source) { return draftOf(source, &Parser::statement); }

std::optional<StatementSyntax> draftLoopHead(std::string_view source) { return draftOf(source, &Parser::loopHead); }

void visitCode(std::string_view source, const SyntaxVisitor& visit) {
    if (const auto expression = draftExpression(source))
        visitAll(*expression, visit);
    else if (const auto statement = draftStatement(source))
        visitAll(*statement, visit);
    else if (const auto loop = draftLoopHead(source))
        visitAll(*loop, visit);
}

} // namespace befall
