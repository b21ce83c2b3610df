#include "model/forecast/step_reader.h"

#include "runtime/lang/code_reader.h"
#include "runtime/rules/value_json.h"

namespace befall {

std::optional<Value> StepReader::valueOf(const Code& code) const {
    Evaluator own(onlooker.rules, onlooker.state, nullptr);
    try {
        const Value value = own.eval(code, frame);
        return own.faultCount == 0 ? std::optional(value) : std::nullopt;
    } catch (const Runaway&) {
        return std::nullopt;
    }
}

void StepReader::read(const Syntax& syntax, const std::string& source, std::span<const Local> locals,
                      Explanation::Step& step) const {
    using Kind = Syntax::Kind;
    const bool isNamed = syntax.kind == Kind::Name || syntax.kind == Kind::Field || syntax.kind == Kind::Call ||
                         syntax.kind == Kind::Over || syntax.kind == Kind::Keyed;
    if (!isNamed) {
        for (const Syntax& part : syntax.args) read(part, source, locals, step);
        return;
    }
    const std::string name = syntax.in(source);
    Report unheard;
    CodeReader reader(onlooker.schema, unheard);
    reader.checker.exported = false;
    std::optional<Code> code;
    reader.guarded("", [&] {
        for (const Local& local : locals) reader.checker.declare(local);
        code = compileValue(reader.checker.check(syntax), {}, onlooker.schema);
    });
    if (!code || code->expr.isConstant() ||
        std::ranges::find(step.values, name, &Explanation::Reading::name) != step.values.end())
        return;
    const Expr& expr = code->expr;
    const auto value = valueOf(*code);
    Json json;
    if (value && !expr.type.is(Type::Base::Entity))
        json = valueJson(onlooker.schema, onlooker.state.strings, expr.type, *value);
    else if (value && *value > 0)
        json = onlooker.state.entities[indexOf(*value)].id;
    step.values.push_back({name, expr.type, std::move(json)});
    if (expr.op == Op::Call && expr.args.empty()) {
        if (const auto& formula = onlooker.schema.formulas[expr.index].value)
            read(parseExpression(formula->origin.source), formula->origin.source, {}, step);
    } else if (syntax.kind == Kind::Call && expr.op != Op::Times && expr.op != Op::TurnsSince) {
        for (const Syntax& part : syntax.args) read(part, source, locals, step);
    }
}

Explanation::Step StepReader::stepOf(Gate gate, const Code& condition, std::span<const Local> locals) const {
    Explanation::Step step{gate, onlooker.eval(condition, frame) != 0, true, condition.origin.source};
    if (const auto syntax = draftExpression(step.condition)) read(*syntax, step.condition, locals, step);
    return step;
}

void StepReader::addModifiers(Explanation::Step& step, const Code* amount) const {
    if (!amount || !amount->breakdown) return;
    step.facts["base"] = jsonNumber(valueOf(amount->breakdown->base).value_or(0));
    for (const Breakdown::Modifier& rule : amount->breakdown->modifiers) {
        const auto holds = [&](const Code& condition) { return valueOf(condition).value_or(0) != 0; };
        step.modifiers.push_back({&rule, std::ranges::all_of(rule.when, holds), valueOf(rule.amount).value_or(0)});
    }
}

} // namespace befall
