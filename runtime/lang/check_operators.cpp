#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

namespace befall {
namespace {

Op opOf(std::string_view spelling) { return findOperation(spelling)->op; }

/// The operations of `a + b - c`, innermost first. A loop over them keeps a long row from filling the stack.
std::vector<const Syntax*> chainOf(const Syntax& last, std::initializer_list<std::string_view> spellings) {
    std::vector<const Syntax*> chain;
    for (const Syntax* link = &last;
         link->kind == Syntax::Kind::Binary && std::ranges::count(spellings, link->text) > 0; link = link->args.data())
        chain.push_back(link);
    std::ranges::reverse(chain);
    return chain;
}

} // namespace

bool Expr::readsLocals(Index first, Index last) const {
    if (op == Op::Local && index >= first && index < last) return true;
    return std::ranges::any_of(args, [&](const Expr& arg) { return arg.readsLocals(first, last); });
}

Expr operation(Op op, Type type, Expr first) {
    Expr expr{op, type};
    expr.args.push_back(std::move(first));
    return expr;
}

Expr operation(Op op, Type type, Expr first, Expr second) {
    Expr expr = operation(op, type, std::move(first));
    expr.args.push_back(std::move(second));
    return expr;
}

Expr present(Expr stored) {
    const Type type = stored.type;
    return type.is(Type::Base::Entity) ? operation(Op::Present, type, std::move(stored)) : std::move(stored);
}

void Checker::mismatch(const Syntax& syntax, const Expr& found, const Notice& wanted) const {
    Notice subject = Notice("this");
    if (syntax.kind == Syntax::Kind::Name)
        subject = quote(syntax.dottedName());
    else if (syntax.kind == Syntax::Kind::Number)
        subject = verbatim(numberText(syntax.number));
    else if (syntax.kind == Syntax::Kind::Text)
        subject = quote(syntax.text);
    throw CodeError("type-mismatch",
                    Notice("Expected %1, but %2 is %3.", wanted, subject, schema.describe(found.type)));
}

void Checker::needFormat2(const char* code, const Notice& refusal) {
    if (!report.noteNovelty() || schema.format < 2) throw CodeError(code, refusal + howToRaiseFormat());
}

Expr Checker::expect(const Syntax& syntax, const Type& type) {
    Expr expr = check(syntax, type);
    if (!type.accepts(expr.type)) mismatch(syntax, expr, schema.describe(type));
    return expr;
}

Expr Checker::check(const Syntax& syntax, std::optional<Type> hint) {
    switch (syntax.kind) {
    case Syntax::Kind::Number: return constant(syntax.number);
    case Syntax::Kind::Bool: return constant(syntax.number, boolType);
    case Syntax::Kind::Text: return {.op = Op::Text, .type = textType, .text = syntax.text};
    case Syntax::Kind::None: return constant(0, {Base::Entity});
    case Syntax::Kind::Name: return name(syntax, hint);
    case Syntax::Kind::Field: return fields(check(syntax.args[0]), syntax.words);
    case Syntax::Kind::Keyed: return present(keyed(syntax));
    case Syntax::Kind::List: return set(syntax, hint);
    case Syntax::Kind::Call: return call(syntax);
    case Syntax::Kind::Unary: return unary(syntax);
    case Syntax::Kind::Binary: return binary(syntax, hint);
    case Syntax::Kind::If: return conditional(syntax, hint);
    case Syntax::Kind::Over: return over(syntax);
    case Syntax::Kind::Duration: return duration(syntax);
    case Syntax::Kind::Missing: throw CodeError("syntax", Notice("A value is missing."));
    case Syntax::Kind::Range: break;
    }
    throw CodeError("syntax", Notice("A range belongs in a loop."));
}

Expr Checker::unary(const Syntax& syntax) {
    if (syntax.text == "not") return operation(Op::Not, boolType, expect(syntax.args[0], boolType));
    Expr operand = expect(syntax.args[0], numberType);
    return operand.isConstant() ? constant(0 - operand.value) : operation(Op::Negate, numberType, std::move(operand));
}

Expr Checker::duration(const Syntax& syntax) {
    Expr count = expect(syntax.args[0], numberType);
    if (syntax.text == "turns") return count;
    if (!schema.seasons)
        throw CodeError("no-calendar",
                        Notice("There are no years without a calendar. Count in turns, or add a calendar."));
    const Value turns = schema.enums[*schema.seasons].values.size();
    if (count.isConstant() && std::abs(count.value * turns) <= limits::number) return constant(count.value * turns);
    return operation(Op::Multiply, numberType, std::move(count), constant(turns));
}

Expr Checker::binary(const Syntax& syntax, std::optional<Type> hint) {
    if (syntax.text == "in") return membership(syntax.args[0], syntax.args[1]);
    if (syntax.text == "has") return membership(syntax.args[1], syntax.args[0]);
    const Op op = opOf(syntax.text);
    if (isCalculation(op)) return arithmetic(syntax, hint);
    if (op != Op::And && op != Op::Or) return comparison(syntax);
    const std::vector<const Syntax*> chain = chainOf(syntax, {"and", "or"});
    Expr left = expect(chain.front()->args[0], boolType);
    for (const Syntax* link : chain)
        left = operation(opOf(link->text), boolType, std::move(left), expect(link->args[1], boolType));
    return left;
}

Expr Checker::arithmetic(const Syntax& syntax, std::optional<Type> hint) {
    const std::vector<const Syntax*> chain = chainOf(syntax, {"+", "-", "*", "/", "%"});
    Expr left = check(chain.front()->args[0], hint);
    for (const Syntax* link : chain) {
        const Op op = opOf(link->text);
        if (left.type.is(Base::Set) && (op == Op::Add || op == Op::Subtract)) {
            Expr right = asSet(link->args[1], left.type);
            const Type type = left.type.of == noIndex ? right.type : left.type;
            left = operation(op == Op::Add ? Op::Union : Op::Difference, type, std::move(left), std::move(right));
            continue;
        }
        if (!left.type.isNumeric()) mismatch(link->args[0], left, Notice("a number"));
        left = operation(op, numberType, std::move(left), expect(link->args[1], numberType));
    }
    return left;
}

// The side that can stand alone goes first, and tells the other which enum is meant.
std::pair<Expr, Expr> Checker::alike(const Syntax& left, const Syntax& right, std::optional<Type> hint) {
    const bool swapped = !hint && needsHint(left) && !needsHint(right);
    Expr first = check(swapped ? right : left, hint);
    const Syntax& other = swapped ? left : right;
    Expr second = check(other, first.type.of == noIndex && hint ? *hint : first.type);
    if (!first.type.accepts(second.type) && !second.type.accepts(first.type))
        mismatch(other, second, schema.describe(first.type));
    if (swapped) std::swap(first, second);
    return {std::move(first), std::move(second)};
}

Expr Checker::comparison(const Syntax& syntax) {
    const Op op = opOf(syntax.text);
    auto [left, right] = alike(syntax.args[0], syntax.args[1], std::nullopt);
    if (op != Op::Equal && op != Op::NotEqual && !left.type.isNumeric() && !left.type.is(Base::Enum))
        mismatch(syntax.args[0], left, Notice("a number or a value of a list"));
    return operation(op, boolType, std::move(left), std::move(right));
}

Expr Checker::conditional(const Syntax& syntax, std::optional<Type> hint) {
    Expr condition = expect(syntax.args[0], boolType);
    auto [yes, no] = alike(syntax.args[1], syntax.args[2], hint);
    const Type type = yes.type.accepts(no.type) ? yes.type : no.type;
    Expr expr = operation(Op::If, type.isNumeric() ? numberType : type, std::move(condition), std::move(yes));
    expr.args.push_back(std::move(no));
    return expr;
}

Expr Checker::membership(const Syntax& item, const Syntax& collection) {
    if (collection.kind == Syntax::Kind::List) {
        Expr expr = operation(Op::OneOf, boolType, check(item));
        const Type type = expr.args[0].type;
        for (const Syntax& candidate : collection.args) expr.args.push_back(expect(candidate, type));
        return expr;
    }
    Expr members = check(collection);
    if (!members.type.is(Base::Set) || members.type.of == noIndex) mismatch(collection, members, Notice("a set"));
    Expr sought = expect(item, {Base::Enum, members.type.of});
    return operation(Op::Has, boolType, std::move(members), std::move(sought));
}

Expr Checker::set(const Syntax& syntax, std::optional<Type> hint) {
    Expr expr{Op::MakeSet, {Base::Set, hint && hint->is(Base::Set) ? hint->of : noIndex}};
    for (const Syntax& item : syntax.args) {
        expr.args.push_back(expr.type.of == noIndex ? check(item) : expect(item, {Base::Enum, expr.type.of}));
        if (!expr.args.back().type.is(Base::Enum)) mismatch(item, expr.args.back(), Notice("a value of a list"));
        expr.type.of = expr.args.back().type.of;
    }
    return expr;
}

/// A set, or one value standing for the set of it alone.
Expr Checker::asSet(const Syntax& syntax, const Type& type) {
    Expr expr = check(syntax, type);
    if (const Type found = expr.type; found.is(Base::Enum))
        expr = operation(Op::MakeSet, {Base::Set, found.of}, std::move(expr));
    if (!type.accepts(expr.type) && !expr.type.accepts(type))
        mismatch(syntax, expr, Notice("%1 or one of its values", schema.describe(type)));
    return expr;
}

} // namespace befall
