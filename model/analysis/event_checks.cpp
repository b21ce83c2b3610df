#include "model/analysis/event_checks.h"

#include "model/analysis/logic.h"
#include "model/analysis/price_checks.h"
#include "model/text/labels.h"
#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

#include <deque>
#include <set>

namespace befall {
namespace {

/// NaN unless it is a constant.
double constantIn(const OptionalCode& code) {
    return code && code->expr.isConstant() ? code->expr.value : std::nan("");
}

Expr allOf(const Claims& claims) {
    Expr all{Op::And, boolType};
    for (const Claim& claim : claims) all.args.push_back(*claim.condition);
    return all;
}

bool emits(const Schema& schema, const std::vector<Effect>& effects, std::set<Index>& formulasSeen);

bool emits(const Schema& schema, const Effect& effect, std::set<Index>& formulasSeen) {
    const Statement& own = effect.statement.innermost();
    if (own.verb == Verb::Do && formulasSeen.insert(own.index).second)
        return emits(schema, schema.formulas[own.index].effects, formulasSeen);
    return own.verb == Verb::Emit || emits(schema, effect.body, formulasSeen) ||
           emits(schema, effect.otherwise, formulasSeen);
}

bool emits(const Schema& schema, const std::vector<Effect>& effects, std::set<Index>& formulasSeen) {
    return std::ranges::any_of(effects, [&](const Effect& effect) { return emits(schema, effect, formulasSeen); });
}

using NodesByPlace = std::map<Index, const Node*>;

void gatherNodes(const Node& node, NodesByPlace& nodes) {
    nodes.emplace(node.place, &node);
    for (const auto* children : {&node.outcomes, &node.choices})
        for (const Node& child : *children) gatherNodes(child, nodes);
}

/// The node that is sure to follow at once; null if time, chance, a condition or the player has a say.
const Node* sureSuccessor(const NodesByPlace& nodes, const Node& node) {
    const Node* from = node.jump ? nodes.at(node.jump->place) : &node;
    if (node.jump && node.jump->to != Jump::To::Outcomes) return node.jump->to == Jump::To::Node ? from : nullptr;
    if (from->delay || from->outcomes.size() != 1) return nullptr;
    const Node& only = from->outcomes[0];
    return only.when.empty() && !only.chance && !only.weight ? &only : nullptr;
}

class EventChecks {
public:
    EventChecks(const Schema& schema, const Event& event, Report& report)
        : schema_(schema), event_(event), report_(report) {
        gatherNodes(event.node, nodes_);
        for (const auto& [place, node] : nodes_)
            if (node->jump) jumps_.push_back(node->jump.get());
    }

    /// `known` still holds when the node is looked at; `guards` are all the conditions that were met on the way.
    /// `turns` is the most that can have passed since the event began.
    void check(const Node& node, const Claims& known, const Claims& guards, double turns) {
        if (!isJumpedTo(node) && !checkConditions(node, known)) return;
        checkFires(node, turns);
        checkGuards(node);
        if (node.jump) checkLoop(node);
        if (node.isDefault && node.jump && node.jump->to == Jump::To::Choices)
            report_.warn("default-goes-back", node.pointer + "/goto",
                         Notice("This is taken when the player does not answer, and then asks again, so the question "
                                "never goes away."));
        const Claims after = trueAfter(node, jumps_.empty() ? ownClaims(node, known) : Claims());
        const Claims met = ownClaims(node, guards);
        const Claims atPick = jumps_.empty() && (!node.delay || constantIn(node.delay) == 0) ? after : Claims();
        checkOutcomes(node, atPick);
        for (const Node& outcome : node.outcomes)
            check(outcome, atPick, met, turns + (node.delay ? constantIn(node.delay) : 0));
        checkOffer(node, node.outcomes.empty() ? after : Claims());
        for (const Node& choice : node.choices) {
            checkPrice(schema_, choice, met, report_);
            check(choice, {}, met,
                  turns + constantIn(node.expires) - 1); // other events may change anything before the answer
        }
    }

private:
    [[nodiscard]] bool canHold(Claims claims) const { return canAllHold(schema_, std::move(claims)); }
    [[nodiscard]] auto reading(const Variable& variable) const {
        return [this, &variable](const Claim& claim) { return reads(schema_, *claim.condition, variable); };
    }

    [[nodiscard]] bool isJumpedTo(const Node& node) const {
        return std::ranges::any_of(
            jumps_, [&](const Jump* jump) { return jump->place == node.place && jump->to == Jump::To::Node; });
    }

    void checkLoop(const Node& node) {
        std::set<const Node*> met;
        const Node* next = sureSuccessor(nodes_, node);
        while (next && next != &node && met.insert(next).second) next = sureSuccessor(nodes_, *next);
        if (next == &node)
            report_.warn("endless-goto", node.pointer + "/goto",
                         Notice("Play is sure to come back here at once, again and again. Put a choice, a chance or a "
                                "delay in the loop."));
    }

    // With roles, whether it is barred depends on whom it is fired for.
    void checkFires(const Node& node, double turns) {
        if (!event_.node.cast.empty() && event_.per != Event::Per::World) return;
        for (std::size_t i = 0; i < node.effects.size(); ++i) {
            const Statement& fire = node.effects[i].statement.innermost();
            if (fire.verb != Verb::Fire || fire.index != node.event) continue;
            const Expr& cooldown = event_.cooldown.expr;
            const bool isTooSoon =
                jumps_.empty() && cooldown.isConstant() && (!fire.duration || fire.duration->isConstant()) &&
                turns + (fire.duration ? rounded(fire.duration->value) : 0) < rounded(cooldown.value);
            if (event_.once || isTooSoon)
                report_.warn(
                    "fire-is-stopped", childPointer(node.pointer + "/effects", i),
                    (event_.once
                         ? Notice("This event happens only once, so firing it again does nothing.")
                         : Notice("This event's cooldown will not have ended, so firing it again does nothing.")) +
                        Notice("To return to a question, use goto."));
        }
    }

    void checkGuards(const Node& node) {
        for (std::size_t i = 1; i < node.effects.size(); ++i) {
            const Statement& first = node.effects[i - 1].statement;
            const Statement& second = node.effects[i].statement;
            const Variable* written = first.verb == Verb::Assign ? schema_.variableOf(first.target) : nullptr;
            if (written && first.condition && second.condition && second.verb != Verb::For &&
                schema_.variableOf(second.target) != written && reads(schema_, *first.condition, *written) &&
                identityOf(*first.condition) == identityOf(*second.condition))
                report_.warn("guard-spent", childPointer(node.pointer + "/effects", i),
                             Notice("The effect before this one changes %1, so the same condition may no longer hold "
                                    "here. Put both into one block.",
                                    written->mention()));
        }
    }

    bool checkConditions(const Node& node, Claims claims) {
        if (canHold(ownClaims(node, claims))) return true;
        std::vector<std::pair<const Code*, std::string>> own;
        for (std::size_t role = 0; role < node.cast.size(); ++role)
            for (std::size_t i = 0; i < node.cast[role].where.size() && !node.cast[role].optional; ++i)
                own.emplace_back(&node.cast[role].where[i], childPointer(childPointer("/cast", role) + "/where", i));
        for (std::size_t i = 0; i < node.when.size(); ++i) own.emplace_back(&node.when[i], childPointer("/when", i));
        for (std::size_t i = 0; i < node.requirements.size(); ++i)
            own.emplace_back(&node.requirements[i].that,
                             node.requirements[i].pointer.empty()
                                 ? childPointer("/requires", i)
                                 : node.requirements[i].pointer.substr(node.pointer.size()));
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

    /// Of its target, once this has run; null if nothing is sure.
    const Expr* factAfter(const Statement& assignment, const Variable& written) {
        if (assignment.condition || assignment.duration || !assignment.value) return nullptr;
        Expr value = *assignment.value;
        const bool isNumber = value.isConstant() && written.type.isNumeric();
        const bool adds = isNumber && assignment.assignment == Assignment::Add && value.value > 0;
        if (!adds && (assignment.assignment != Assignment::Set || (!value.isConstant() && value.op != Op::Text)))
            return nullptr;
        if (isNumber) value.value = written.fit(value.value + (adds ? written.min : 0));
        return &facts_.emplace_back(
            Expr{adds ? Op::GreaterOrEqual : Op::Equal, boolType, 0, {assignment.target, value}});
    }

    /// Whether these may make one of the ways hold, in a manner that `factAfter` cannot put into a claim.
    [[nodiscard]] bool mayOpen(const std::vector<Effect>& effects, const std::vector<Expr>& ways, bool isTop) const {
        return std::ranges::any_of(effects, [&](const Effect& effect) {
            const Statement& own = effect.statement;
            if (!effect.otherwise.empty())
                return mayOpen(effect.body, ways, false) && mayOpen(effect.otherwise, ways, false);
            const Variable* written = own.verb == Verb::Assign ? schema_.variableOf(own.target) : nullptr;
            if (!written || own.condition) return own.verb == Verb::Do || own.verb == Verb::Spawn;
            const bool isClear = isTop && !own.duration && !written->type.is(Type::Base::Set) &&
                                 (own.assignment != Assignment::Set || (own.value && own.value->isConstant()));
            return !isClear &&
                   std::ranges::any_of(ways, [&](const Expr& way) { return reads(schema_, way, *written); });
        });
    }

    [[nodiscard]] Claims trueAfter(const Node& node, Claims claims) {
        const auto readsHistory = [](const Expr& expr, const auto& self) -> bool {
            return expr.op == Op::Times || expr.op == Op::TurnsSince || expr.op == Op::Call ||
                   std::ranges::any_of(expr.args, [&](const Expr& arg) { return self(arg, self); });
        };
        std::erase_if(claims, [&](const Claim& claim) { return readsHistory(*claim.condition, readsHistory); });
        for (const Cost& cost : node.costs) std::erase_if(claims, reading(*schema_.variableOf(cost.payer.expr)));
        for (const Effect& effect : node.effects) {
            const Statement& statement = effect.statement;
            if (statement.verb == Verb::Let || statement.verb == Verb::Emit || statement.verb == Verb::Fire) continue;
            const Variable* written = statement.verb == Verb::Assign ? schema_.variableOf(statement.target) : nullptr;
            if (!written) {
                claims.clear();
                continue;
            }
            std::erase_if(claims, reading(*written));
            if (const Expr* fact = factAfter(statement, *written)) claims.push_back({fact});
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
            if (!reason.empty() && !isJumpedTo(outcome))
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
        if (!node.choices.empty() && !mayOpen(node.effects, ways, true) && canSurelyAllHold(schema_, known))
            report_.warn("no-way-out", node.pointer + "/choices",
                         Notice("Every choice has conditions, so the player may be left with none. Add one that is "
                                "always available."));
    }

    const Schema& schema_;
    const Event& event_;
    NodesByPlace nodes_;
    std::vector<const Jump*> jumps_;
    std::deque<Expr> facts_; ///< which claims point to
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
    EventChecks(schema, event, report)
        .check(event.node, {}, event.pools.size() == 1 ? with({}, schema.pools[event.pools[0]].when) : Claims(), 0);
}

void checkScenario(const Schema& schema, const Scenario& scenario, Report& report) {
    for (std::size_t i = 0; i < scenario.setup.size(); ++i)
        if (std::set<Index> formulasSeen; emits(schema, scenario.setup[i], formulasSeen))
            report.warn(
                "lost-signal", "/setup/" + std::to_string(i),
                Notice("A signal among a scenario's effects does not reach the game. Fire an event that sends it."));
}

} // namespace befall
