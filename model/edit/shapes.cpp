#include "model/edit/shapes.h"

#include "runtime/lang/syntax.h"

#include <utility>

namespace befall {
namespace {

using SyntaxKind = Syntax::Kind;

struct HistoryTest {
    const char* verb;
    const char* function;
    const char* comparison; ///< with 0
};
constexpr std::array<HistoryTest, 4> historyTests = {{{"happened", "times", ">"},
                                                      {"never", "times", "=="},
                                                      {"this_turn", "turns_since", "=="},
                                                      {"not_this_turn", "turns_since", ">"}}};

/// The pickers have no brackets to show.
struct ShapeReader {
    const std::string& source;

    [[nodiscard]] bool is(const Syntax& syntax, SyntaxKind kind) const {
        return syntax.kind == kind && !syntax.in(source).starts_with('(');
    }
    [[nodiscard]] bool isName(const Syntax& syntax) const {
        if (is(syntax, SyntaxKind::Keyed))
            return std::ranges::all_of(syntax.args, [&](const Syntax& part) { return is(part, SyntaxKind::Name); });
        return is(syntax, SyntaxKind::Name);
    }
    /// Also one that is half typed.
    [[nodiscard]] bool isNumber(const Syntax& syntax) const {
        const bool hasInner = is(syntax, SyntaxKind::Field) || (is(syntax, SyntaxKind::Unary) && syntax.text == "-");
        return hasInner ? isNumber(syntax.args[0])
                        : is(syntax, SyntaxKind::Number) || syntax.kind == SyntaxKind::Missing;
    }
    /// With no conditions.
    [[nodiscard]] bool isPick(const Syntax& syntax) const {
        const auto pick = is(syntax, SyntaxKind::Call) ? LoopShape::ofPick(syntax.in(source)) : std::nullopt;
        return pick && pick->before == "pick(" && pick->conditions.empty();
    }
    [[nodiscard]] bool isValue(const Syntax& syntax) const {
        const bool isRandom =
            is(syntax, SyntaxKind::Call) && RandomShape::of(syntax.in(source)) && syntax.args.size() == 2 &&
            std::ranges::all_of(syntax.args, [&](const Syntax& end) { return isNumber(end) || isName(end); });
        return isNumber(syntax) || isName(syntax) || isPick(syntax) || isRandom ||
               (syntax.kind <= SyntaxKind::Name && is(syntax, syntax.kind));
    }
    /// A value, or one calculation on two numbers or names.
    [[nodiscard]] bool isOperand(const Syntax& syntax) const {
        const auto isPlain = [&](const Syntax& side) { return isNumber(side) || isName(side); };
        return isValue(syntax) || (is(syntax, SyntaxKind::Binary) && ArithmeticShape::of(syntax.in(source)) &&
                                   std::ranges::all_of(syntax.args, isPlain));
    }
    /// What stands before `turns` or `years`.
    [[nodiscard]] const Syntax* countIn(const Syntax& syntax) const {
        return is(syntax, SyntaxKind::Duration) ? syntax.args.data() : nullptr;
    }
    /// Nothing unless all are plain values.
    [[nodiscard]] std::optional<decltype(Shape::arguments)> argumentsOf(const StatementSyntax& effect) const {
        decltype(Shape::arguments) given;
        bool arePlain = true;
        const auto add = [&](const std::string& name, const Syntax& value) {
            given.emplace_back(name, value.in(source));
            arePlain = arePlain && isValue(value);
        };
        for (const auto& [name, value] : effect.bindings) add(name.text, value);
        if (effect.verb == Verb::Emit && effect.value)
            for (const Syntax& value : effect.value->args) add("", value);
        return arePlain ? std::optional(given) : std::nullopt;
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
    if (!read.is(test, SyntaxKind::Binary) || !read.isOperand(test.args[1])) return {};
    const std::string operand = test.args[1].in(source);
    const bool compares = !isNegated && test.text.find_first_of("=<>") != std::string::npos;
    if (read.isName(test.args[0]) && (compares || test.text == "has"))
        return {Kind::Compare, test.args[0].in(source), isNegated ? "lacks" : test.text, operand};
    const Syntax& call = test.args[0];
    if (isNegated || !call.historyPath() || call.args.size() != 1 || !read.isName(call.args[0]) || operand != "0")
        return {};
    for (const HistoryTest& known : historyTests)
        if (call.words[0].text == known.function && test.text == known.comparison)
            return {Kind::History, call.args[0].in(source), known.verb, ""};
    return {};
}

Shape Shape::ofEffect(const std::string& source) {
    if (std::optional<LoopShape> pick = LoopShape::ofPick(source); pick && !pick->conditions.empty()) {
        const std::vector<std::string> conditions = std::exchange(pick->conditions, {});
        Shape shape = ofEffect(pick->source());
        pick = LoopShape::ofPick(shape.operand);
        if (!pick) return {};
        pick->conditions = conditions;
        shape.operand = pick->source();
        return shape;
    }
    const ShapeReader read{source};
    const std::optional<StatementSyntax> effect = draftStatement(source);
    const auto arguments = effect && !effect->condition ? read.argumentsOf(*effect) : std::nullopt;
    if (!effect || !arguments) return {};
    const Syntax* turns = effect->duration ? read.countIn(*effect->duration) : nullptr;
    if (effect->duration && (!turns || !read.isValue(*turns))) return {};
    const bool isInYears = effect->duration && effect->duration->text == "years";
    const std::string& name = effect->name.text;
    if (effect->verb == Verb::Fire && !name.empty() && !isInYears)
        return {Kind::Fire, name, turns ? "later" : "now", turns ? turns->in(source) : "", {}, false, *arguments};
    if ((effect->verb == Verb::Emit || (effect->verb == Verb::Draw && !effect->value)) && !name.empty())
        return {effect->verb == Verb::Emit ? Kind::Emit : Kind::Draw, name, "", "", {}, false, *arguments};
    if (effect->verb == Verb::Let && effect->value && read.isPick(*effect->value)) {
        const std::string pick = effect->value->in(source);
        return {Kind::Pick, LoopShape::ofPick(pick).value_or(LoopShape()).domain, "", pick, {}, false, {{"", name}}};
    }
    if (effect->verb != Verb::Assign || !read.isName(effect->target) || !effect->value ||
        !read.isOperand(*effect->value) || (turns && !read.isNumber(*turns)))
        return {};
    return {Kind::Change,
            effect->target.in(source),
            effect->assignment,
            effect->value->in(source),
            turns ? std::optional(turns->in(source)) : std::nullopt,
            isInYears};
}

std::optional<RandomShape> RandomShape::of(const std::string& operand) {
    constexpr std::string_view opening = "random(";
    const std::size_t comma = operand.find(", ");
    if (!operand.starts_with(opening) || !operand.ends_with(')') || comma == std::string::npos) return std::nullopt;
    return RandomShape{operand.substr(opening.size(), comma - opening.size()),
                       operand.substr(comma + 2, operand.size() - comma - 3)};
}

std::optional<ArithmeticShape> ArithmeticShape::of(const std::string& operand) {
    for (const std::string sign : {"+", "-", "*", "/"})
        if (const std::size_t at = operand.find(' ' + sign + ' '); at != std::string::npos && !operand.ends_with(')'))
            return ArithmeticShape{operand.substr(0, at), sign, operand.substr(at + 3)};
    return std::nullopt;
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
    for (const HistoryTest& known : historyTests)
        if (kind == Kind::History && verb == known.verb)
            return known.function + ('(' + subject + ") ") + known.comparison + " 0";
    std::string given;
    for (const auto& [name, value] : arguments)
        given.append(given.empty() ? "" : ", ").append(name).append(name.empty() ? "" : " = ").append(value);
    if (kind == Kind::Pick) return "let " + given + " = " + operand;
    if (kind == Kind::Emit) return "emit " + subject + (given.empty() ? "" : '(' + given + ')');
    if (!given.empty()) given.insert(0, " with ");
    if (kind == Kind::Draw) return "draw " + subject + given;
    if (kind == Kind::Fire)
        return "fire " + subject + (verb == "now" ? "" : " in " + operand + (operand == "1" ? " turn" : " turns")) +
               given;
    if (verb == "yes") return subject;
    if (verb == "no") return "not " + subject;
    if (verb == "lacks") return "not " + subject + " has " + operand;
    return subject + ' ' + verb + ' ' + operand +
           (duration ? " for " + *duration + (isInYears ? " year" : " turn") + (duration == "1" ? "" : "s") : "");
}

} // namespace befall
