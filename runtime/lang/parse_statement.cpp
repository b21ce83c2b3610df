#include "runtime/base/names.h"
#include "runtime/lang/parser.h"

namespace befall {

StatementSyntax Parser::statement() {
    const Nested nested(*this);
    StatementSyntax parsed;
    if (accept("for")) {
        loop(parsed);
        return parsed;
    }
    if (!command(parsed)) assignment(parsed);
    if (accept("if")) {
        if (parsed.verb == Verb::Let)
            throw CodeError("syntax", R"("let" cannot end in "if". Write: let x = if … then … else ….)");
        parsed.condition = expression();
    }
    return parsed;
}

void Parser::loop(StatementSyntax& parsed) {
    parsed.verb = Verb::For;
    parsed.name = name("a name");
    expect("in");
    parsed.value = domain();
    if (accept("where")) parsed.condition = expression();
    expect(":");
    parsed.body.push_back(statement());
}

// Verbs are not reserved: one is a verb only where no assignment could begin that way.
bool Parser::command(StatementSyntax& parsed) {
    if ((peek(1).kind == Token::Kind::End || peek(1).spelling == "if") && accept("end")) {
        parsed.verb = Verb::End;
        return true;
    }
    if (!isName() || !isName(1)) return false;
    const std::string_view verb = tokens_[at_++].spelling;
    if (verb == "let") {
        parsed.verb = Verb::Let;
        parsed.name = name("a name");
        expect("=");
        parsed.value = expression();
    } else if (verb == "do" || verb == "emit") {
        parsed.verb = verb == "do" ? Verb::Do : Verb::Emit;
        parsed.name = name("a name");
        parsed.value = Syntax{Syntax::Kind::List};
        if (accept("(")) parsed.value->args = itemsUntil(")");
    } else if (verb == "fire" || verb == "cancel") {
        parsed.verb = verb == "fire" ? Verb::Fire : Verb::Cancel;
        parsed.name = name("an event");
        if (parsed.verb == Verb::Fire && accept("in")) parsed.duration = expression();
        bindings(parsed);
    } else if (verb == "draw") {
        parsed.verb = Verb::Draw;
        parsed.name = name("a pool");
        if (accept("with")) parsed.value = expression();
    } else if (verb == "spawn") {
        parsed.verb = Verb::Spawn;
        parsed.name = name("a kind");
        if (accept("as")) parsed.alias = name("a name");
        bindings(parsed);
    } else if (verb == "remove") {
        parsed.verb = Verb::Remove;
        parsed.value = expression();
    } else {
        throw CodeError(
            "syntax", "No effect begins with " + inQuotes(verb) + "." +
                          didYouMean(verb, {"let", "do", "emit", "fire", "cancel", "draw", "spawn", "remove", "for"}));
    }
    return true;
}

void Parser::assignment(StatementSyntax& parsed) {
    parsed.verb = Verb::Assign;
    if (!isName()) unexpected("an effect, such as \"stock.food += 5\"");
    parsed.target = postfix();
    parsed.assignment = peek().spelling;
    if (!accept("=") && !accept("+=") && !accept("-=") && !accept("*=")) unexpected("=, +=, -= or *=");
    parsed.value = expression();
    if (accept("for")) parsed.duration = expression();
}

void Parser::bindings(StatementSyntax& parsed) {
    for (bool more = accept("with"); more; more = accept(",")) {
        Word bound = name("a name");
        for (const auto& earlier : parsed.bindings)
            if (earlier.name.text == bound.text) throw CodeError("syntax", inQuotes(bound.text) + " is given twice.");
        expect("=");
        parsed.bindings.push_back({std::move(bound), expression()});
    }
}

StatementSyntax parseStatement(std::string_view source) {
    Parser parser(source);
    StatementSyntax parsed = parser.statement();
    parser.expectEnd();
    return parsed;
}

} // namespace befall
