#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

namespace befall {
namespace {

Notice values(std::size_t count) { return count == 1 ? Notice("1 value") : Notice("%1 values", count); }

/// See Parser::isLoopAhead.
Syntax asLoop(const Syntax& pick) {
    const Syntax* head =
        pick.args.size() == 1 && pick.args[0].kind == Syntax::Kind::Binary ? pick.args.data() : nullptr;
    if (!head || head->text != "in" || head->args[0].kind != Syntax::Kind::Name || head->args[0].words.size() != 1)
        throw CodeError("wrong-arguments", Notice("pick is written %1.", findOperation("pick")->usage));
    return {.kind = Syntax::Kind::Over,
            .words = {pick.words[0], head->args[0].words[0]},
            .args = {head->args[1], {.kind = Syntax::Kind::Bool, .number = 1}}};
}

} // namespace

Expr Checker::call(const Syntax& syntax) {
    const Word& word = syntax.words[0];
    const Operation* function = findFunction(word.text);
    if (word.text == "pick" && !schema.formulas.find(word.text)) return over(asLoop(syntax));
    if (!function) {
        const Index index = formula(word, false);
        const std::optional<Code>& value = schema.formulas[index].value;
        return {Op::Call, value ? value->expr.type : numberType, index, formulaArguments(index, syntax.args)};
    }
    if (syntax.args.size() < function->fewest || syntax.args.size() > function->most)
        throw CodeError("wrong-arguments", Notice("%1 is written %2, but here it has %3.", word.text, function->usage,
                                                  values(syntax.args.size())));
    if (function->op == Op::Times || function->op == Op::TurnsSince) return history(syntax);
    if (function->op == Op::Random && !mayRoll)
        throw CodeError("random-not-allowed", Notice("random is allowed only in effects and delays, so that looking at "
                                                     "a condition never changes play. Use a chance here."));
    Expr expr{function->op, numberType};
    for (const Syntax& arg : syntax.args) expr.args.push_back(expect(arg, numberType));
    return expr;
}

Index Checker::event(const Word& word, Access access) {
    const auto found = schema.events.find(word.text);
    if (!found) {
        if (const auto renamed = schema.events.findEvenIfRenamed(word.text))
            throw CodeError("unknown-name", Notice("The event %1 is now called %2.", quote(word.text),
                                                   quote(schema.events[*renamed].id)));
        throw CodeError("unknown-name", Notice("No event %1.", quote(word.text)) + schema.events.suggest(word.text));
    }
    use(Subject::Path, word.text, {&word, 1}, access);
    if (exported && !schema.isExported(schema.events[*found]))
        throw CodeError("stand-in-named",
                        Notice("The event %1 is in a pool that is not exported, so exported content cannot name it.",
                               quote(word.text)));
    return *found;
}

Expr Checker::history(const Syntax& syntax) {
    const Syntax& path = syntax.args[0];
    if (path.kind != Syntax::Kind::Name)
        throw CodeError("wrong-arguments", Notice("%1 takes a path, such as raid or raid.fight.won, without quotes.",
                                                  syntax.words[0].text));
    const Index eventIndex = event(path.words[0], Access::Read);
    const EventOutline& outline = schema.events[eventIndex];
    Expr expr{syntax.words[0].text == "times" ? Op::Times : Op::TurnsSince, numberType, outline.path};
    if (outline.unreadable) { // it never fires, so its own count serves for all below it
        if (syntax.args.size() > 1) check(syntax.args[1]);
        return expr;
    }
    for (const Word& word : Words(path.words).subspan(1)) {
        const auto child = schema.paths[expr.index].children.find(word.text);
        if (!child) {
            std::vector<std::string> known;
            for (Index i = outline.path; i < schema.paths.size() && schema.paths[i].event == eventIndex; ++i)
                known.push_back(schema.paths[i].path);
            throw CodeError("unknown-name", Notice("No choice or outcome %1.", quote(path.dottedName())) +
                                                didYouMean(path.dottedName(), known));
        }
        expr.index = *child;
        use(Subject::Path, schema.paths[*child].path, {&word, 1});
    }
    if (syntax.args.size() > 1) {
        if (outline.roles.empty())
            throw CodeError(
                "wrong-arguments",
                Notice("The event %1 has no role, so its history cannot be counted for one person or thing.",
                       quote(outline.id)));
        expr.args.push_back(expect(syntax.args[1], outline.roles[0].type));
    }
    return expr;
}

Index Checker::formula(const Word& word, bool withEffects) {
    const auto found = schema.formulas.find(word.text);
    if (!found) {
        std::vector<std::string> known = schema.formulas.nearest(word.text);
        for (const Operation& operation : operations)
            if (!operation.usage.empty()) known.emplace_back(operation.written);
        throw CodeError("unknown-name",
                        Notice("No function or formula %1.", quote(word.text)) + didYouMean(word.text, known));
    }
    use(Subject::Formula, word.text, {&word, 1});
    if (onFormula) onFormula(*found);
    const Formula& used = schema.formulas[*found];
    if (used.stage != Formula::Stage::Checked)
        throw CodeError("broken-formula", Notice("The formula %1 has an error. Fix that first.", quote(word.text)));
    if (withEffects && used.value)
        throw CodeError("type-mismatch",
                        Notice("The formula %1 has a value, not effects, so \"do\" cannot run it.", quote(word.text)));
    if (!withEffects && !used.value)
        throw CodeError("type-mismatch",
                        Notice("The formula %1 has effects, not a value. Run it with \"do\".", quote(word.text)));
    return *found;
}

std::vector<Expr> Checker::formulaArguments(Index formula, const std::vector<Syntax>& args) {
    const Formula& used = schema.formulas[formula];
    if (args.size() != used.params.size())
        throw CodeError("wrong-arguments", Notice("%1 is written %1(%2), but here it has %3.", used.id,
                                                  join(used.params.ids(), ", "), values(args.size())));
    std::vector<Expr> checked;
    checked.reserve(args.size());
    for (Index i = 0; i < args.size(); ++i) checked.push_back(expect(args[i], used.params[i].type));
    return checked;
}

/// Checks what a loop runs over, and declares its variable.
Expr Checker::domain(const Syntax& syntax, const Word& variable) {
    const std::string id = syntax.kind == Syntax::Kind::Name ? syntax.dottedName() : "";
    const auto isSetHere = [&] {
        if (const auto slot = findLocal(id)) return locals[*slot].type.is(Base::Set);
        const auto slot = schema.variables.find(id);
        return slot && schema.variables[*slot].type.is(Base::Set);
    };
    Expr expr;
    Type member = intType;
    if (syntax.kind == Syntax::Kind::Range) {
        Expr low = expect(syntax.args[0], numberType);
        expr = operation(Op::Range, intType, std::move(low), expect(syntax.args[1], numberType));
    } else if (const auto kind = schema.kinds.find(id); kind && !isSetHere()) {
        use(Subject::Kind, id, syntax.words);
        member = {Base::Entity, *kind};
        expr = {Op::AllOfKind, member, *kind};
    } else if (const auto values = schema.enums.find(id); values && !isSetHere()) {
        use(Subject::Enum, id, syntax.words);
        member = {Base::Enum, *values};
        expr = {Op::AllOfEnum, member, *values};
    } else {
        if (const Notice near = schema.kinds.suggest(id); !near.empty() && !isSetHere() && !schema.formulas.find(id))
            throw CodeError("unknown-name", Notice("No sort of people or things is called %1.", quote(id)) + near);
        expr = check(syntax);
        if (!expr.type.is(Base::Set) || expr.type.of == noIndex)
            mismatch(syntax, expr, Notice("a sort of people or things, a list, a set or a range"));
        member = {Base::Enum, expr.type.of};
    }
    declare({variable.text, member, Local::Sort::Fixed});
    return expr;
}

Expr Checker::over(const Syntax& syntax) {
    const Op op = findOperation(syntax.words[0].text)->op;
    const bool couldRoll = mayRoll;
    if (op == Op::Pick) {
        needFormat2("unknown-name", Notice("No function or formula %1.", quote("pick")));
        if (!mayRoll)
            throw CodeError("random-not-allowed", Notice("pick is allowed only in effects and delays, and not within "
                                                         "another pick, so that looking never changes play."));
        mayRoll = false; // it goes through the members twice
    }
    Expr expr = operation(op, op == Op::Any ? boolType : numberType, domain(syntax.args[0], syntax.words[1]));
    expr.index = sizeOf(locals) - 1;
    if (op == Op::Pick) expr.type = locals.back().type;
    expr.args.push_back(expect(syntax.args[1], boolType));
    if (op == Op::Sum) expr.args.push_back(expect(syntax.args[2], numberType));
    locals.pop_back();
    mayRoll = couldRoll;
    return expr;
}

} // namespace befall
