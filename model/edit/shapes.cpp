#include "model/edit/shapes.h"

#include "runtime/lang/syntax.h"

namespace befall {
namespace {

using SyntaxKind = Syntax::Kind;

/// The pickers have no brackets to show.
struct ShapeReader {
    const std::string& source;

    [[nodiscard]] bool is(const Syntax& syntax, SyntaxKind kind) const {
        return syntax.kind == kind && !syntax.in(source).starts_with('(');
    }
    [[nodiscard]] bool isName(const Syntax& syntax) const { return is(syntax, SyntaxKind::Name); }
    /// Also one that is half typed.
    [[nodiscard]] bool isNumber(const Syntax& syntax) const {
        const bool hasInner = is(syntax, SyntaxKind::Field) || (is(syntax, SyntaxKind::Unary) && syntax.text == "-");
        return hasInner ? isNumber(syntax.args[0])
                        : is(syntax, SyntaxKind::Number) || syntax.kind == SyntaxKind::Missing;
    }
    [[nodiscard]] bool isValue(const Syntax& syntax) const {
        return isNumber(syntax) || (syntax.kind <= SyntaxKind::Name && is(syntax, syntax.kind));
    }
    /// What stands before `turns`.
    [[nodiscard]] const Syntax* turnsIn(const Syntax& syntax) const {
        return is(syntax, SyntaxKind::Duration) && syntax.text == "turns" ? syntax.args.data() : nullptr;
    }
};

} // namespace

Shape Shape::ofCondition(const std::string& source) {
    const ShapeReader read{source};
    const std::optional<Syntax> whole = draftExpression(source);
    if (!whole) return {};
    const bool isNegated = read.is(*whole, SyntaxKind::Unary) && whole->text == "not";
    const Syntax& test = isNegated ? whole->args[0] : *whole;
    if (read.isName(test)) return {Kind::Compare, test.in(source), isNegated ? "no" : "yes", ""};
    if (!read.is(test, SyntaxKind::Binary) || !read.isValue(test.args[1])) return {};
    const std::string operand = test.args[1].in(source);
    const bool compares = !isNegated && test.text.find_first_of("=<>") != std::string::npos;
    if (read.isName(test.args[0]) && (compares || test.text == "has"))
        return {Kind::Compare, test.args[0].in(source), isNegated ? "lacks" : test.text, operand};
    const Syntax& call = test.args[0];
    if (!isNegated && call.historyPath() && call.words[0].text == "times" && call.args.size() == 1 &&
        read.isName(call.args[0]) && operand == "0" && (test.text == ">" || test.text == "=="))
        return {Kind::History, call.args[0].in(source), test.text == ">" ? "happened" : "never", ""};
    return {};
}

Shape Shape::ofEffect(const std::string& source) {
    const ShapeReader read{source};
    const std::optional<StatementSyntax> effect = draftStatement(source);
    if (!effect || effect->condition || !effect->bindings.empty()) return {};
    const Syntax* turns = effect->duration ? read.turnsIn(*effect->duration) : nullptr;
    if (effect->duration && (!turns || !read.isValue(*turns))) return {};
    if (effect->verb == Verb::Fire && !effect->name.text.empty())
        return {Kind::Fire, effect->name.text, turns ? "later" : "now", turns ? turns->in(source) : ""};
    if (effect->verb != Verb::Assign || !read.isName(effect->target) || !effect->value ||
        !read.isValue(*effect->value) || (turns && !read.isNumber(*turns)))
        return {};
    return {Kind::Change, effect->target.in(source), effect->assignment, effect->value->in(source),
            turns ? std::optional(turns->in(source)) : std::nullopt};
}

std::optional<TimeSpan> TimeSpan::of(const std::string& source) {
    const std::optional<Syntax> whole = draftExpression(source);
    if (!whole) return std::nullopt;
    const Syntax& count = whole->kind == SyntaxKind::Duration ? whole->args[0] : *whole;
    if (count.kind != SyntaxKind::Number) return std::nullopt;
    return TimeSpan{count.number, whole->text == "years"};
}

bool isUsedAsFlag(const std::string& source, const std::string& name) {
    const auto isIt = [&](const std::optional<Syntax>& syntax) {
        return syntax && syntax->kind == SyntaxKind::Name && syntax->dottedName() == name;
    };
    bool isFlag = isIt(draftExpression(source));
    if (const auto whole = draftStatement(source)) {
        const StatementSyntax& own = whole->innermost();
        isFlag = isIt(own.condition) || (isIt(own.target) && own.value && own.value->kind == SyntaxKind::Bool);
    }
    visitCode(source, [&](const Syntax& syntax) {
        const std::vector<Syntax>& args = syntax.args;
        if (args.empty()) return;
        const bool isLogic = syntax.text == "not" || syntax.text == "and" || syntax.text == "or";
        const bool testsFirst = isLogic || syntax.kind == SyntaxKind::If || args.back().kind == SyntaxKind::Bool;
        isFlag = isFlag || (testsFirst && isIt(args.front())) || (isLogic && isIt(args.back()));
    });
    return isFlag;
}

std::string Shape::source() const {
    if (kind == Kind::History) return "times(" + subject + (verb == "happened" ? ") > 0" : ") == 0");
    if (kind == Kind::Fire)
        return "fire " + subject + (verb == "now" ? "" : " in " + operand + (operand == "1" ? " turn" : " turns"));
    if (verb == "yes") return subject;
    if (verb == "no") return "not " + subject;
    if (verb == "lacks") return "not " + subject + " has " + operand;
    return subject + ' ' + verb + ' ' + operand +
           (duration ? " for " + *duration + (duration == "1" ? " turn" : " turns") : "");
}

} // namespace befall
