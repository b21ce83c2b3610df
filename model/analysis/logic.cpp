#include "model/analysis/logic.h"

#include <bit>
#include <set>

namespace befall {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The values that something may still have.
struct Possible {
    double low = -endless;
    double high = endless;
    bool isWhole = false;
    std::set<double> excluded = {};

    /// False if that leaves none.
    bool narrow(Op comparison, double bound) {
        if (comparison == Op::NotEqual) excluded.insert(bound);
        if (comparison == Op::Less) high = std::min(high, std::nextafter(bound, -endless));
        if (comparison == Op::Greater) low = std::max(low, std::nextafter(bound, endless));
        if (comparison == Op::LessOrEqual || comparison == Op::Equal) high = std::min(high, bound);
        if (comparison == Op::GreaterOrEqual || comparison == Op::Equal) low = std::max(low, bound);
        if (!isWhole) return low < high || (low == high && !excluded.contains(low));
        low = std::ceil(low);
        high = std::floor(high);
        for (const double value : excluded) low += value == low ? 1 : 0;
        return low <= high;
    }
};

bool isComparison(Op op) { return op >= Op::Equal && op <= Op::GreaterOrEqual; }

Op negated(Op op) {
    constexpr std::array opposites = {Op::NotEqual, Op::Equal,       Op::GreaterOrEqual,
                                      Op::Greater,  Op::LessOrEqual, Op::Less};
    return opposites.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::Equal));
}

Op mirrored(Op op) {
    constexpr std::array mirrors = {Op::Equal,          Op::NotEqual, Op::Greater,
                                    Op::GreaterOrEqual, Op::Less,     Op::LessOrEqual};
    return mirrors.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::Equal));
}

/// A text stands as a number that no other text has.
std::optional<Value> constantOf(const Expr& expr) {
    if (expr.op == Op::Text) return static_cast<Value>(hashOf(expr.text) >> 11U);
    return expr.isConstant() ? std::optional(expr.value) : std::nullopt;
}

class Solver {
public:
    explicit Solver(const Schema& schema) : schema_(schema) {}

    /// `forks` are claims that can be true in more than one way; they are tried last. True also if it gives up.
    bool solve(Claims claims, Claims forks) {
        if (!takeAll(std::move(claims), forks)) return false;
        if (forks.empty() || hasGivenUp()) return true;
        // The one that leaves no choice comes first, and else the widest, since it bears on the most.
        auto next = forks.begin();
        std::size_t widest = 0;
        for (auto fork = forks.begin(); fork != forks.end() && widest != noIndex; ++fork) {
            std::size_t open = 0;
            anyWay(*fork, [&](Claims way) {
                Claims later;
                open += takeAll(std::move(way), later) ? 1 : 0;
                return false;
            });
            if (open <= 1 || open > widest) std::tie(next, widest) = std::pair(fork, open <= 1 ? noIndex : open);
        }
        const Claim fork = *next;
        forks.erase(next);
        return anyWay(fork, [&](Claims way) { return solve(std::move(way), forks); });
    }

    [[nodiscard]] bool hasGivenUp() const { return patience_ < 0; }

private:
    /// What is learned on one way is forgotten before the next.
    bool anyWay(const Claim& fork, const std::function<bool(Claims)>& goesOn) {
        const std::vector<Expr>& args = fork.condition->args;
        const bool isList = fork.condition->op == Op::OneOf;
        return std::ranges::any_of(std::span(args).subspan(isList ? 1 : 0), [&](const Expr& way) {
            const std::size_t before = known_.size();
            const bool isOpen = isList ? compare(args[0], Op::Equal, way) && goesOn({}) : goesOn({{&way, fork.holds}});
            known_.resize(before);
            return isOpen;
        });
    }

    bool takeAll(Claims claims, Claims& forks) {
        while (--patience_ >= 0 && !claims.empty()) {
            const Claim claim = claims.back();
            claims.pop_back();
            if (!take(*claim.condition, claim.holds, claims, forks)) return false;
        }
        return true;
    }

    bool take(const Expr& expr, bool holds, Claims& claims, Claims& forks) {
        const bool isJoin = expr.op == Op::And || expr.op == Op::Or;
        if (expr.isConstant()) return (expr.value != 0) == holds;
        if (isComparison(expr.op)) return compare(expr.args[0], holds ? expr.op : negated(expr.op), expr.args[1]);
        if (expr.op == Op::OneOf && !holds)
            return std::ranges::all_of(std::span(expr.args).subspan(1),
                                       [&](const Expr& value) { return compare(expr.args[0], Op::NotEqual, value); });
        if (expr.op == Op::Not) {
            claims.push_back({expr.args.data(), !holds});
        } else if (isJoin && ((expr.op == Op::And) == holds || expr.args.size() == 1)) {
            for (const Expr& part : expr.args) claims.push_back({&part, holds});
        } else if (isJoin || expr.op == Op::OneOf) {
            forks.push_back({&expr, holds});
        } else if (const Expr& meant = meaningOf(expr); &meant != &expr) {
            claims.push_back({&meant, holds});
        } else {
            return compare(expr, Op::Equal, constant(holds ? 1 : 0));
        }
        return true;
    }

    [[nodiscard]] const Expr& meaningOf(const Expr& expr) const {
        if (expr.op != Op::Call || !expr.args.empty())
            return expr; // NOLINT(bugprone-return-const-ref-from-parameter): it is never a temporary
        const auto& value = schema_.formulas[expr.index].value;
        return value && !schema_.formulas[expr.index].external ? meaningOf(value->expr) : expr;
    }

    [[nodiscard]] Possible rangeOf(const Expr& expr) const {
        if (expr.type.is(Type::Base::Bool)) return {0, 1, true};
        if (expr.type.is(Type::Base::Enum)) return {0, schema_.enums[expr.type.of].values.size() - 1.0, true};
        if (expr.op == Op::Times || expr.op == Op::TurnsSince || expr.op == Op::Count ||
            (expr.op == Op::Variable && expr.index == turnSlot))
            return {0, endless, true};
        const Variable* variable = schema_.variableOf(expr);
        if (!variable || !variable->type.isNumeric()) return {};
        return {variable->min, variable->max, variable->type.is(Type::Base::Int)};
    }

    bool narrow(Hash what, Possible atFirst, Op op, double bound) {
        const auto last = std::ranges::find(known_.rbegin(), known_.rend(), what, &std::pair<Hash, Possible>::first);
        if (last != known_.rend()) atFirst = last->second;
        return known_.emplace_back(what, std::move(atFirst)).second.narrow(op, bound);
    }

    bool compare(const Expr& leftSide, Op op, const Expr& rightSide) {
        const Expr& left = meaningOf(leftSide);
        const Expr& right = meaningOf(rightSide);
        const std::optional<Value> fixed = constantOf(left);
        if (const std::optional<Value> bound = constantOf(right))
            return fixed ? Possible{*fixed, *fixed}.narrow(op, *bound)
                         : narrow(identityOf(left), rangeOf(left), op, *bound);
        if (fixed) return compare(right, mirrored(op), left);
        const Hash one = identityOf(left);
        const Hash other = identityOf(right);
        if (one > other) return narrow(mix(other, mix(one, 0)), {}, mirrored(op), 0);
        return narrow(mix(one, mix(other, 0)), {}, op, 0); // of their difference
    }

    const Schema& schema_;
    std::vector<std::pair<Hash, Possible>> known_; ///< the last of each counts
    int patience_ = 10'000;
};

} // namespace

Hash identityOf(const Expr& expr) {
    Hash hash = mix(mix(mix(static_cast<Hash>(expr.op), 0), expr.index), std::bit_cast<Hash>(expr.value));
    if (!expr.text.empty()) hash = mix(hash, hashOf(expr.text));
    for (const Expr& arg : expr.args) hash = mix(hash, identityOf(arg));
    return hash;
}

bool canAllHold(const Schema& schema, Claims claims) { return Solver(schema).solve(std::move(claims), {}); }

bool canSurelyAllHold(const Schema& schema, Claims claims) {
    Solver solver(schema);
    return solver.solve(std::move(claims), {}) && !solver.hasGivenUp();
}

Claims with(Claims claims, const std::vector<Code>& conditions) {
    for (const Code& condition : conditions) claims.push_back({&condition.expr});
    return claims;
}

Claims ownClaims(const Node& node, Claims claims) {
    for (const Role& role : node.cast)
        if (!role.optional) claims = with(std::move(claims), role.where);
    claims = with(std::move(claims), node.when);
    for (const Requirement& requirement : node.requirements) claims.push_back({&requirement.that.expr});
    return claims;
}

void eachPart(std::vector<const Expr*> waiting, const Schema& schema, const std::function<void(const Expr&)>& visit) {
    std::set<Index> formulasSeen;
    std::ranges::reverse(waiting);
    while (!waiting.empty()) {
        const Expr& part = *waiting.back();
        waiting.pop_back();
        visit(part);
        if (part.op == Op::Call && formulasSeen.insert(part.index).second)
            if (const auto& value = schema.formulas[part.index].value) waiting.push_back(&value->expr);
        for (const Expr& arg : std::views::reverse(part.args)) waiting.push_back(&arg);
    }
}

bool reads(const Schema& schema, const Expr& expr, const Variable& variable) {
    bool isRead = false;
    eachPart({&expr}, schema, [&](const Expr& part) { isRead = isRead || schema.variableOf(part) == &variable; });
    return isRead;
}

} // namespace befall
