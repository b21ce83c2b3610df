#include "model/analysis/event_checks.h"

#include "model/analysis/logic.h"
#include "model/text/labels.h"
#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

#include <set>

namespace befall {
namespace {

/// NaN unless it is a constant.
double constantIn(const OptionalCode& code) {
    return code && code->expr.isConstant() ? code->expr.value : std::nan("");
}

Claims ownClaims(const Node& node, Claims claims = {}) {
    for (const Role& role : node.cast)
        if (!role.optional) claims = with(std::move(claims), role.where);
    claims = with(std::move(claims), node.when);
    for (const Requirement& requirement : node.requirements) claims.push_back({&requirement.that.expr});
    return claims;
}

Expr allOf(const Claims& claims) {
    Expr all{Op::And, boolType};
    for (const Claim& claim : claims) all.args.push_back(*claim.condition);
    return all;
}

/// What others lose is harm done to them, and no cost to whoever answers.
bool isLead(const Node& choice, const Expr& owner) {
    return choice.hasLead && owner.op == Op::Present && owner.args[0].op == Op::Local && owner.args[0].index == 0;
}

bool isSamePlace(const Expr& one, const Expr& other) {
    return one.op == other.op && one.index == other.index && std::ranges::equal(one.args, other.args, isSamePlace);
}

/// The 40 of `x -= 40`, `x += -40` or `x = x - 40`.
std::optional<Expr> amountTakenBy(const Statement& effect) {
    if (!effect.value || effect.assignment == Assignment::Multiply) return std::nullopt;
    const Expr* amount = &*effect.value;
    bool isSubtracted = effect.assignment == Assignment::Subtract;
    if (effect.assignment == Assignment::Set) {
        if ((amount->op != Op::Add && amount->op != Op::Subtract) || !isSamePlace(amount->args[0], effect.target))
            return std::nullopt;
        isSubtracted = amount->op == Op::Subtract;
        amount = &amount->args[1];
    }
    if (amount->isConstant()) return constant(isSubtracted ? amount->value : -amount->value);
    if (amount->op == Op::Negate) return isSubtracted ? std::nullopt : std::optional(amount->args[0]);
    return isSubtracted ? std::optional(*amount) : std::nullopt;
}

bool emits(const Schema& schema, const Statement& statement, std::set<Index>& formulasSeen) {
    const auto within = [&](const Statement& inner) { return emits(schema, inner, formulasSeen); };
    if (statement.verb == Verb::Do && formulasSeen.insert(statement.index).second)
        return std::ranges::any_of(schema.formulas[statement.index].effects, within, &Effect::statement);
    return statement.verb == Verb::Emit || std::ranges::any_of(statement.body, within);
}

class EventChecks {
public:
    EventChecks(const Schema& schema, Report& report) : schema_(schema), report_(report) {}

    /// `known` still holds when the node is looked at; `guards` are all the conditions that were met on the way.
    void check(const Node& node, const Claims& known, const Claims& guards) {
        if (!checkConditions(node, known)) return;
        const Claims after = stillTrueAfter(node, ownClaims(node, known));
        const Claims met = ownClaims(node, guards);
        const Claims atPick = !node.delay || constantIn(node.delay) == 0 ? after : Claims();
        checkOutcomes(node, atPick);
        for (const Node& outcome : node.outcomes) check(outcome, atPick, met);
        checkOffer(node, node.outcomes.empty() ? after : Claims());
        for (const Node& choice : node.choices) {
            checkCosts(choice, met);
            check(choice, {}, met); // other events may change anything before the answer
        }
    }

private:
    [[nodiscard]] bool canHold(Claims claims) const { return canAllHold(schema_, std::move(claims)); }
    [[nodiscard]] auto reading(const Variable& variable) const {
        return [this, &variable](const Claim& claim) { return reads(schema_, *claim.condition, variable); };
    }

    bool checkConditions(const Node& node, Claims claims) {
        if (canHold(ownClaims(node, claims))) return true;
        std::vector<std::pair<const Code*, std::string>> own;
        for (std::size_t role = 0; role < node.cast.size(); ++role)
            for (std::size_t i = 0; i < node.cast[role].where.size() && !node.cast[role].optional; ++i)
                own.emplace_back(&node.cast[role].where[i], childPointer(childPointer("/cast", role) + "/where", i));
        for (std::size_t i = 0; i < node.when.size(); ++i) own.emplace_back(&node.when[i], childPointer("/when", i));
        for (std::size_t i = 0; i < node.requirements.size(); ++i)
            own.emplace_back(&node.requirements[i].that, childPointer("/requires", i));
        for (auto one = own.begin(); one != own.end(); ++one) {
            const Code& condition = *one->first;
            claims.push_back({&condition.expr});
            if (canHold(claims)) continue;
            const auto rival = std::find_if(own.begin(), one, [&](const auto& other) {
                return !canHold({{&other.first->expr}, {&condition.expr}});
            });
            const Notice code = quoteCode(schema_, condition.origin.source);
            Notice message;
            if (!canHold({{&condition.expr}}))
                message = Notice("%1 can never hold, within the bounds of what it reads.", code);
            else if (rival != one)
                message = Notice("%1 can never hold together with %2. Change or remove one of them.", code,
                                 quoteCode(schema_, rival->first->origin.source));
            else
                message = Notice("%1 can never hold together with the conditions that come before it.", code);
            report_.warn("contradiction", node.pointer + one->second, std::move(message));
            break;
        }
        return false;
    }

    [[nodiscard]] Claims stillTrueAfter(const Node& node, Claims claims) const {
        const auto readsHistory = [](const Expr& expr, const auto& self) -> bool {
            return expr.op == Op::Times || expr.op == Op::TurnsSince || expr.op == Op::Call ||
                   std::ranges::any_of(expr.args, [&](const Expr& arg) { return self(arg, self); });
        };
        std::erase_if(claims, [&](const Claim& claim) { return readsHistory(*claim.condition, readsHistory); });
        for (const Effect& effect : node.effects) {
            const Statement& statement = effect.statement;
            if (statement.verb == Verb::Let || statement.verb == Verb::Emit || statement.verb == Verb::Fire) continue;
            const Variable* written = statement.verb == Verb::Assign ? variableOf(schema_, statement.target) : nullptr;
            if (!written) return {};
            std::erase_if(claims, reading(*written));
        }
        return claims;
    }

    void checkOutcomes(const Node& node, const Claims& known) {
        const auto isSure = [](const Node& outcome) { return outcome.when.empty(); };
        const auto sureChance = [&](const Node& outcome) {
            return isSure(outcome) && constantIn(outcome.chance) > 0 ? constantIn(outcome.chance) : 0.0;
        };
        constexpr double all = 100 - 1e-9;
        double total = 0;
        for (const Node& outcome : node.outcomes) total += sureChance(outcome);
        const bool isRestShared = std::ranges::any_of(
            node.outcomes, [&](const Node& outcome) { return isSure(outcome) && constantIn(outcome.weight) > 0; });
        double before = 0;
        std::vector<Expr> earlierCases;
        for (const Node& outcome : node.outcomes) {
            const bool isPlain = !outcome.chance && !outcome.weight;
            Claims claims = with(known, outcome.when);
            const bool isPossible = !isPlain || earlierCases.empty() || canHold(claims);
            for (const Expr& earlier : earlierCases) claims.push_back({&earlier, false});
            Notice reason;
            if (constantIn(outcome.chance) == 0)
                reason = Notice("Its chance is 0.");
            else if (constantIn(outcome.weight) <= 0)
                reason = Notice("Its weight is not above 0.");
            else if ((outcome.chance ? before : total) >= all)
                reason = Notice("The chances of the others add up to 100.");
            else if (isPlain && isRestShared)
                reason = Notice("Outcomes with a weight share all that is left, and it has none.");
            else if (isPlain && isPossible && !earlierCases.empty() && !canHold(claims))
                reason = Notice("Whenever it could be, one before it is taken.");
            if (!reason.empty())
                report_.warn("never-picked", outcome.pointer, Notice("This outcome can never be picked.") + reason);
            before += sureChance(outcome);
            if (isPlain) earlierCases.push_back(allOf(with({}, outcome.when)));
        }
    }

    void checkOffer(const Node& node, Claims known) {
        const auto needsSomeone = [](const Node& choice) { return !std::ranges::all_of(choice.cast, &Role::optional); };
        std::vector<Expr> ways;
        for (const Node& choice : node.choices) {
            if (!choice.cast.empty() && (needsSomeone(choice) || !ownClaims(choice).empty())) continue;
            if (ownClaims(choice).empty()) return;
            ways.push_back(allOf(ownClaims(choice)));
        }
        for (const Expr& way : ways) known.push_back({&way, false});
        if (!node.choices.empty() && canHold(known))
            report_.warn("no-way-out", node.pointer + "/choices",
                         Notice("Every choice has conditions, so the player may be left with none. Add one that is "
                                "always available."));
    }

    /// Only if the choice's own conditions hold the variable against plain numbers, and one below the cost gets by.
    [[nodiscard]] bool asksForLess(const Node& choice, const Expr& target, const Variable& variable,
                                   const Expr& cost) const {
        Claims own = ownClaims(choice);
        std::erase_if(own, std::not_fn(reading(variable)));
        const auto isPlainMinimum = [&](const Claim& claim) {
            const Expr& test = *claim.condition;
            return (test.op == Op::Greater || test.op == Op::GreaterOrEqual) && test.args[1].isConstant() &&
                   variableOf(schema_, test.args[0]) == &variable && target.op == Op::Variable;
        };
        if (own.empty() || !cost.isConstant() || !std::ranges::all_of(own, isPlainMinimum)) return false;
        const Expr fallsShort = operation(Op::Less, boolType, target, constant(variable.min + cost.value));
        own.push_back({&fallsShort});
        return canHold(own);
    }

    // Of several losses, one that is guarded is taken to be the price and the others to be penalties. The default
    // choice must stay available, so what it loses is a penalty too.
    void checkCosts(const Node& choice, const Claims& above) {
        const Claims guards = ownClaims(choice, above);
        std::optional<Problem> unguarded;
        bool hasPrice = choice.isDefault;
        for (std::size_t i = 0; i < choice.effects.size(); ++i) {
            const Statement& effect = choice.effects[i].statement;
            const Variable* variable = effect.verb == Verb::Assign ? variableOf(schema_, effect.target) : nullptr;
            const std::optional<Expr> cost = variable ? amountTakenBy(effect) : std::nullopt;
            if (!cost || effect.condition || !variable->type.isNumeric() || variable->min < 0 ||
                reads(schema_, *cost, *variable) || (cost->isConstant() && cost->value <= 0))
                continue;
            if (effect.target.op == Op::Field && !isLead(choice, effect.target.args[0])) continue;
            const std::string pointer = childPointer(choice.pointer + "/effects", i);
            if (std::ranges::any_of(guards, reading(*variable))) {
                hasPrice = true;
                if (asksForLess(choice, effect.target, *variable, *cost))
                    report_.warn("unguarded-cost", pointer,
                                 Notice("This choice takes more %1 than it requires, so the player may pay less than "
                                        "the price. Make it require the amount.",
                                        variable->mention()));
            } else if (!unguarded) {
                unguarded = Problem{Severity::Warning, "unguarded-cost", pointer,
                                    Notice("This choice takes %1 but requires none, so a player who has none gets it "
                                           "for free. Make it require the amount.",
                                           variable->mention())};
            }
        }
        if (unguarded && !hasPrice) report_.problems.push_back(std::move(*unguarded));
    }

    const Schema& schema_;
    Report& report_;
};

} // namespace

void checkEvent(const Schema& schema, const Event& event, Report& report) {
    // What it says of an unreadable event's parts is all taken for that event, which would look like contradictions.
    const auto namesUnreadable = [&](const Use& use) {
        const auto named = use.subject == Subject::Path ? schema.events.find(split(use.id, '.')[0]) : std::nullopt;
        return named && schema.events[*named].unreadable;
    };
    if (std::ranges::any_of(report.uses, namesUnreadable)) return;
    EventChecks(schema, report).check(event.node, {}, event.pool ? with({}, schema.pools[*event.pool].when) : Claims());
}

void checkScenario(const Schema& schema, const Scenario& scenario, Report& report) {
    for (std::size_t i = 0; i < scenario.setup.size(); ++i)
        if (std::set<Index> formulasSeen; emits(schema, scenario.setup[i].statement, formulasSeen))
            report.warn(
                "lost-signal", "/setup/" + std::to_string(i),
                Notice("A signal among a scenario's effects does not reach the game. Fire an event that sends it."));
}

} // namespace befall
