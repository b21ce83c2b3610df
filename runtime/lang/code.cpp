#include "runtime/lang/code.h"

namespace befall {

std::optional<FieldTest> FieldTest::of(const Expr& expr) {
    unsigned holdsIf = 0;
    switch (expr.op) {
    case Op::Not: {
        auto test = of(expr.args[0]);
        if (test) test->holdsIf ^= less | equal | greater;
        return test;
    }
    case Op::Has:
    case Op::Equal: holdsIf = equal; break;
    case Op::NotEqual:
    case Op::Field: holdsIf = less | greater; break; // a flag, which is compared with false
    case Op::Less: holdsIf = less; break;
    case Op::LessOrEqual: holdsIf = less | equal; break;
    case Op::Greater: holdsIf = greater; break;
    case Op::GreaterOrEqual: holdsIf = greater | equal; break;
    default: return std::nullopt;
    }
    const bool isFlag = expr.op == Op::Field;
    const Expr& field = isFlag ? expr : expr.args[0];
    if (field.op != Op::Field || (!isFlag && !expr.args[1].isConstant())) return std::nullopt;
    const Expr& owner = field.args[0];
    if (owner.op != Op::Present || owner.args[0].op != Op::Local) return std::nullopt;
    return FieldTest{owner.args[0].index, field.index, holdsIf, expr.op == Op::Has, isFlag ? 0 : expr.args[1].value};
}

} // namespace befall
