#include "runtime/rules/costs.h"

#include "runtime/lang/lexer.h"

namespace befall {
namespace {

Expr dueOf(Expr amount, const Variable& payer) {
    const bool isWhole = payer.type.is(Type::Base::Int);
    if (amount.isConstant()) return constant(std::max(0.0, isWhole ? rounded(amount.value) : amount.value));
    Expr due = operation(Op::Max, numberType, std::move(amount), constant(0));
    return isWhole ? operation(Op::Round, numberType, std::move(due)) : due;
}

Expr both(Expr first, Expr second) {
    if (first.isConstant() && first.value != 0) return second;
    return operation(Op::And, boolType, std::move(first), std::move(second));
}

/// That no entity on the way to the value is none.
Expr isReachable(const Expr& expr) {
    Expr test = constant(1, boolType);
    if (expr.op == Op::Present) return isReachable(expr.args[0]);
    if (expr.op != Op::Field && expr.op != Op::Keyed) return test;
    for (const Expr& part : expr.args) {
        if (Expr inner = isReachable(part); !inner.isConstant()) test = both(std::move(test), std::move(inner));
        if (part.type.is(Type::Base::Entity) && (expr.op == Op::Field || &part != expr.args.data()))
            test = both(std::move(test), operation(Op::NotEqual, boolType, part, constant(0, part.type)));
    }
    return test;
}

/// Of two places of the same variable.
Expr isSamePayer(const Expr& one, const Expr& other) {
    Expr test = constant(1, boolType);
    if (one.op == Op::Keyed) test = isSamePayer(one.args[0], other.args[0]);
    if (one.op == Op::Variable) return test;
    return both(std::move(test), operation(Op::Equal, boolType, one.args.back(), other.args.back()));
}

Expr canBePaid(const Cost& cost, const std::vector<Cost>& all, const Schema& schema) {
    const Expr& payer = cost.payer.expr;
    const Variable& variable = *schema.variableOf(payer);
    Expr reachable = isReachable(payer);
    Expr total = cost.due;
    for (const Cost& other : all) {
        if (&other == &cost || schema.variableOf(other.payer.expr) != &variable) continue;
        if (Expr test = isReachable(other.payer.expr); !test.isConstant())
            reachable = both(std::move(reachable), std::move(test));
        Expr share = operation(Op::If, numberType, isSamePayer(payer, other.payer.expr), other.due);
        share.args.push_back(constant(0));
        total = operation(Op::Add, numberType, std::move(total), std::move(share));
    }
    if (total.isConstant() && total.value == 0) return reachable;
    const Value floor = leastAfterPaying(variable);
    if (total.isConstant())
        return both(std::move(reachable),
                    operation(Op::GreaterOrEqual, boolType, payer, constant(floor + total.value)));
    Expr isFree = operation(Op::Equal, boolType, total, constant(0));
    Expr least = operation(Op::Add, numberType, std::move(total), constant(floor));
    return both(std::move(reachable),
                operation(Op::Or, boolType, operation(Op::GreaterOrEqual, boolType, payer, std::move(least)),
                          std::move(isFree)));
}

/// `cost_stock_money` for `stock.money`, with the payer's uses as they stand in that name.
Checker::OwnArgument argumentFor(const std::string& payer, std::span<const Use> uses) {
    Checker::OwnArgument shown{"cost", {}, {}};
    for (const Token& token : tokenize(payer)) {
        if (token.kind != Token::Kind::Word) continue;
        shown.name += '_';
        for (const Use& use : uses) {
            if (use.offset != token.offset) continue;
            Use& own = shown.uses.emplace_back(use);
            own.offset = static_cast<int>(shown.name.size());
            own.access = Access::Read;
            own.isInKey = false;
        }
        shown.name += token.spelling;
    }
    for (Use& use : shown.uses) use.argument = shown.name;
    return shown;
}

} // namespace

std::vector<Checker::OwnArgument> readCosts(Fields& fields, Node& choice, CodeReader& code) {
    std::vector<Checker::OwnArgument> shown;
    const Schema& schema = code.checker.schema;
    std::vector<Use>& uses = fields.report.uses;
    fields.eachMember("cost", [&](const std::string& key, const Json& json, const std::string& pointer) {
        const std::size_t firstUse = uses.size();
        Expr payer;
        const bool canPay = code.guarded(pointer, [&] {
            if (choice.costs.size() == limits::payers)
                throw CodeError("limit", Notice("A price has more parts than the limit of 32."));
            payer = code.checker.place(parseExpression(key));
            if (!payer.type.isNumeric() || !schema.variableOf(payer))
                throw CodeError("type-mismatch",
                                Notice("%1 cannot pay. Only a variable or a field that is a number can.", quote(key)));
        });
        for (Use& use : std::span(uses).subspan(firstUse)) use.isInKey = true;
        Checker::OwnArgument argument = argumentFor(key, std::span(uses).subspan(firstUse));
        std::optional<Code> amount = code.amount(json.is_null() ? Json("") : json, pointer);
        if (!canPay || !amount) return;
        const auto readsRoles = [&](const Expr& expr) {
            return !choice.cast.empty() && expr.readsLocals(choice.cast[0].slot, choice.cast.back().slot + 1);
        };
        argument.value = dueOf(amount->expr, *schema.variableOf(payer));
        if (readsRoles(amount->expr))
            argument.refusal =
                Notice("{%1} depends on whom the player picks, so it cannot be shown before that.", argument.name);
        const bool readsOwnRoles = readsRoles(amount->expr) || readsRoles(payer);
        choice.costs.push_back({pointer, compileValue(std::move(payer), {code.path, key}, schema), std::move(*amount),
                                argument.value, readsOwnRoles});
        shown.push_back(std::move(argument));
    });
    for (const Cost& cost : choice.costs) {
        const Origin origin{code.path, cost.payer.origin.source + " >= " + cost.amount.origin.source};
        choice.requirements.push_back(
            {compileValue(canBePaid(cost, choice.costs, schema), origin, schema), {}, cost.pointer});
    }
    return shown;
}

Index addPayments(Node& choice, Index firstSlot, std::vector<Checker::OwnArgument>& shown) {
    for (std::size_t i = 0; i < choice.costs.size(); ++i) {
        const Cost& cost = choice.costs[i];
        shown[i].refusal = {};
        if (cost.due.isConstant()) continue;
        Statement& keep = choice.payments.emplace_back(Effect{{}, cost.amount.origin}).statement;
        keep.verb = Verb::Let;
        keep.slot = firstSlot++;
        keep.value = cost.due;
        shown[i].value = {Op::Local, numberType, keep.slot};
    }
    for (std::size_t i = 0; i < choice.costs.size(); ++i) {
        Statement& pay = choice.payments.emplace_back(Effect{{}, choice.costs[i].payer.origin}).statement;
        pay.verb = Verb::Assign;
        pay.assignment = Assignment::Subtract;
        pay.target = choice.costs[i].payer.expr;
        pay.value = shown[i].value;
    }
    return firstSlot;
}

} // namespace befall
