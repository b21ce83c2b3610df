#include "runtime/lang/code.h"

#include <limits>

namespace befall {

Test Test::from(const Expr& expr) {
    if (expr.op == Op::Not) {
        Test test = from(expr.args[0]);
        test.inside = !test.inside;
        return test;
    }
    const bool isFlag = expr.op == Op::Field || expr.op == Op::Variable;
    if (!isFlag && (expr.args.size() != 2 || !expr.args[1].isConstant())) return {};
    const Value bound = isFlag ? 0 : expr.args[1].value;
    constexpr Value endless = std::numeric_limits<Value>::infinity();
    Test test{.low = bound, .high = bound};
    switch (expr.op) {
    case Op::Has:
    case Op::Equal: break;
    case Op::NotEqual:
    case Op::Field:
    case Op::Variable: test.inside = false; break; // a flag is compared with false
    case Op::Less: test.inside = false; [[fallthrough]];
    case Op::GreaterOrEqual: test.high = endless; break;
    case Op::Greater: test.inside = false; [[fallthrough]];
    case Op::LessOrEqual: test.low = -endless; break;
    default: return {};
    }
    const Expr& subject = isFlag ? expr : expr.args[0];
    if (subject.op == Op::Variable && expr.op != Op::Has) {
        test.of = Of::Variable;
        test.slot = subject.index;
    } else if (subject.op == Op::Field && subject.args[0].op == Op::Present &&
               subject.args[0].args[0].op == Op::Local) {
        test.of = expr.op == Op::Has ? Of::Member : Of::Field;
        test.slot = subject.args[0].args[0].index;
        test.field = subject.index;
    }
    return test;
}

Adjustment Adjustment::from(const Statement& statement) {
    const Expr& target = statement.target;
    if (statement.verb != Verb::Assign || statement.condition || target.op != Op::Variable ||
        !target.type.isNumeric() || !statement.value || !statement.value->isConstant())
        return {};
    const Value operand = statement.value->value;
    switch (statement.assignment) {
    case Assignment::Add: return {target.index, 1, operand};
    case Assignment::Subtract: return {target.index, 1, -operand};
    case Assignment::Multiply: return {target.index, operand, 0};
    default: return {target.index, 0, operand};
    }
}

} // namespace befall
