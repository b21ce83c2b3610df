#include "runtime/base/names.h"
#include "runtime/lang/parser.h"

namespace befall {
namespace {

Notice wordsFor(Subject named) {
    if (named == Subject::Path) return Notice("an event");
    if (named == Subject::Pool) return Notice("a pool");
    return named == Subject::Kind ? Notice("a sort of people or things") : Notice("a name");
}

} // namespace

StatementSyntax Parser::statement() {
    const Nested nested(*this);
    StatementSyntax parsed;
    if (accept("for")) {
        parsed = loopHead();
        expect(":");
        if (!endsDraft()) parsed.body.push_back(statement());
        return parsed;
    }
    if (!command(parsed)) assignment(parsed);
    parsed.end = tokens_[at_ - 1].end();
    if (accept("if")) {
        if (parsed.verb == Verb::Let)
            throw CodeError("syntax", Notice(R"("let" cannot end in "if". Write: let x = if … then … else ….)"));
        parsed.condition = expression();
    }
    return parsed;
}

StatementSyntax Parser::loopHead() {
    StatementSyntax parsed;
    parsed.verb = Verb::For;
    parsed.name = name(Notice("a name"));
    expect("in");
    parsed.value = domain();
    if (accept("where")) parsed.condition = expression();
    return parsed;
}

// Verbs are not reserved: one is a verb only where no assignment could begin that way.
bool Parser::command(StatementSyntax& parsed) {
    const auto* verb =
        std::ranges::find(verbs.data(), verbs.data() + verbs.size(), peek().spelling, &VerbSyntax::written);
    const bool isKnown = verb != verbs.data() + verbs.size();
    const bool standsAlone = isKnown && !verb->names && verb->clauses == 0;
    const bool isAtEnd = peek(1).kind == Token::Kind::End || peek(1).spelling == "if";
    const bool lacksName = isDraft_ && isKnown && peek(1).kind == Token::Kind::End;
    if (!isName() || !((standsAlone && isAtEnd) || isName(1) || lacksName)) return false;
    if (!isKnown || (standsAlone && !isAtEnd)) {
        std::vector<std::string> known;
        for (const VerbSyntax& one : verbs)
            if (&one != verb) known.emplace_back(one.written);
        throw CodeError("syntax", Notice("No effect begins with %1.", quote(peek().spelling)) +
                                      didYouMean(peek().spelling, known));
    }
    ++at_;
    const auto has = [&](VerbSyntax::Clause clause) { return (verb->clauses & clause) != 0; };
    parsed.verb = verb->verb;
    if (verb->names) parsed.name = name(wordsFor(*verb->names));
    if (has(VerbSyntax::EqualsValue)) expect("=");
    if (has(VerbSyntax::Arguments)) {
        parsed.value = Syntax{Syntax::Kind::List};
        if (accept("(")) parsed.value->args = itemsUntil(")");
    }
    if (has(VerbSyntax::InDuration) && accept("in")) parsed.duration = expression();
    if (has(VerbSyntax::AsAlias) && accept("as")) parsed.alias = name(Notice("a name"));
    if (has(VerbSyntax::WithBindings) && accept("with")) bindings(parsed, has(VerbSyntax::WithValue));
    if (has(VerbSyntax::EqualsValue) || has(VerbSyntax::BareValue)) parsed.value = expression();
    return true;
}

void Parser::assignment(StatementSyntax& parsed) {
    parsed.verb = Verb::Assign;
    if (!isName()) unexpected(Notice("an effect, such as \"stock.food += 5\""));
    parsed.target = postfix();
    parsed.assignment = peek().spelling;
    if (!accept("=") && !accept("+=") && !accept("-=") && !accept("*=")) unexpected(Notice("=, +=, -= or *="));
    parsed.value = expression();
    if (accept("for")) parsed.duration = expression();
}

void Parser::bindings(StatementSyntax& parsed, bool mayBeginWithValue) {
    if (mayBeginWithValue && peek(1).spelling != "=") parsed.value = expression();
    for (bool more = !parsed.value || accept(","); more; more = accept(",")) {
        Word bound = name(Notice("a name"));
        for (const auto& earlier : parsed.bindings)
            if (earlier.name.text == bound.text)
                throw CodeError("syntax", Notice("%1 is given twice.", quote(bound.text)));
        expect("=");
        parsed.bindings.push_back({std::move(bound), expression()});
    }
}

} // namespace befall
