#include "model/analysis/price_checks.h"

#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

#include <QRegularExpression>

namespace befall {
namespace {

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

/// A number in a button's words.
struct Announcement {
    double amount = 0;
    bool isPrice = false; ///< it has a minus, or a word for paying, before it
    QString around;       ///< the words next to it, in folded case
    std::string pointer;
};

void addAnnouncements(const Passages& passages, const std::string& pointer, std::vector<Announcement>& found) {
    // A range, a percentage, and a number with separators in it are left alone.
    static const QRegularExpression number(
        R"((?:(\pL+):?\s*)?([-−–+]?)(?<![\d.,]|\d[-–])(\d{1,9})(?![\d%]|[.,]\d|\s*(?:[-–]|to)\s*\d)\s*(\pL*))");
    static const QRegularExpression paying("^(pay|pays|cost|costs|spend|price)$");
    for (const Passage& passage : passages) {
        addAnnouncements(passage.variants, pointer, found);
        if (passage.text.byLanguage.empty()) continue;
        for (const MessagePart& part : passage.text.byLanguage[0].value_or(Message())) {
            for (const auto& match : number.globalMatch(QString::fromStdString(part.literal).toCaseFolded())) {
                const bool hasMinus = !match.captured(2).isEmpty() && match.captured(2) != "+";
                found.push_back({match.captured(3).toDouble(), hasMinus || match.captured(1).contains(paying),
                                 ' ' + match.captured(1) + ' ' + match.captured(4) + ' ', pointer});
            }
        }
    }
}

bool names(const Announcement& told, const Variable& variable) {
    return std::ranges::any_of(
        std::array{variable.sourceLabel(), split(variable.id, '.').back()}, [&](const std::string& name) {
            return !name.empty() && told.around.contains(' ' + QString::fromStdString(name).toCaseFolded() + ' ');
        });
}

/// All that a choice and the nodes below it may do to numbers.
struct Dealings {
    struct Item {
        const Variable* variable;
        Expr amount;
        bool isTaken;
    };
    const Schema& schema;
    std::vector<Item> items = {};
    bool hasMore = false; ///< something else may change them too

    void add(const Statement& statement) {
        const Variable* variable = statement.verb == Verb::Assign ? schema.variableOf(statement.target) : nullptr;
        if (const std::optional<Expr> taken = variable ? amountTakenBy(statement) : std::nullopt)
            items.push_back({variable, *taken, !taken->isConstant() || taken->value > 0});
        else if (variable && statement.value && statement.assignment == Assignment::Add)
            items.push_back({variable, *statement.value, false});
        else if (statement.verb != Verb::Let && (!variable || variable->type.isNumeric()))
            hasMore = true;
    }
    void add(const Node& node) {
        for (const Cost& cost : node.costs) items.push_back({schema.variableOf(cost.payer.expr), cost.due, true});
        for (const Effect& effect : node.effects) add(effect.statement);
        hasMore = hasMore || node.jump;
        for (const auto* children : {&node.outcomes, &node.choices})
            for (const Node& child : *children) add(child);
    }
};

/// Whether a designer who typed a number for it cannot have meant one of several.
bool isOneNumber(const Expr& amount) {
    return amount.op != Op::Random && amount.op != Op::Local && amount.op != Op::If &&
           std::ranges::all_of(amount.args, isOneNumber);
}

class PriceChecks {
public:
    PriceChecks(const Schema& schema, Report& report) : schema_(schema), report_(report) {}

    void checkWords(const Node& choice) {
        std::vector<Announcement> announcements;
        addAnnouncements(choice.choiceLabel, choice.pointer + "/label", announcements);
        addAnnouncements(choice.hint, choice.pointer + "/hint", announcements);
        if (announcements.empty()) return;
        Dealings dealings{schema_};
        dealings.add(choice);
        for (const Announcement& told : announcements) {
            checkAmount(choice, told, dealings);
            if (told.isPrice && !dealings.hasMore) checkTaken(choice, told, dealings);
        }
    }

    /// Only if the choice's own conditions hold the variable against plain numbers, and one below the cost gets by.
    [[nodiscard]] bool asksForLess(const Node& choice, const Expr& target, const Variable& variable,
                                   const Expr& cost) const {
        Claims own = ownClaims(choice);
        std::erase_if(own, std::not_fn(reading(variable)));
        const auto isPlainMinimum = [&](const Claim& claim) {
            const Expr& test = *claim.condition;
            return (test.op == Op::Greater || test.op == Op::GreaterOrEqual) && test.args[1].isConstant() &&
                   schema_.variableOf(test.args[0]) == &variable && target.op == Op::Variable;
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
        bool hasPrice = choice.isDefault || !choice.costs.empty();
        for (std::size_t i = 0; i < choice.effects.size(); ++i) {
            const Statement& effect = choice.effects[i].statement;
            const Variable* variable = effect.verb == Verb::Assign ? schema_.variableOf(effect.target) : nullptr;
            const std::optional<Expr> cost = variable ? amountTakenBy(effect) : std::nullopt;
            if (!cost || effect.condition || effect.duration || !variable->type.isNumeric() || variable->min < 0 ||
                reads(schema_, *cost, *variable) || (cost->isConstant() && cost->value <= 0))
                continue;
            if (effect.target.op == Op::Keyed ||
                (effect.target.op == Op::Field && !isLead(choice, effect.target.args[0])))
                continue;
            const std::string pointer = childPointer(choice.pointer + "/effects", i);
            if (std::ranges::any_of(guards, reading(*variable))) {
                hasPrice = true;
                if (asksForLess(choice, effect.target, *variable, *cost))
                    report_.warn("unguarded-cost", pointer,
                                 Notice("This choice takes more %1 than it requires, so the player may pay less than "
                                        "the price. Make it the price.",
                                        variable->mention()));
            } else if (!unguarded) {
                unguarded = Problem{Severity::Warning, "unguarded-cost", pointer,
                                    Notice("This choice takes %1 but requires none, so a player who has none gets it "
                                           "for free. Make it the price.",
                                           variable->mention())};
            }
        }
        if (unguarded && !hasPrice) report_.problems.push_back(std::move(*unguarded));
    }

private:
    [[nodiscard]] bool canHold(Claims claims) const { return canAllHold(schema_, std::move(claims)); }
    [[nodiscard]] std::function<bool(const Claim&)> reading(const Variable& variable) const {
        return [this, &variable](const Claim& claim) { return reads(schema_, *claim.condition, variable); };
    }

    /// The variable of which the choice requires at least the amount that is told, if there is one.
    [[nodiscard]] const Variable* requiredAs(const Node& choice, const Announcement& told) const {
        for (const Claim& claim : ownClaims(choice))
            if (const Expr& test = *claim.condition;
                test.op == Op::GreaterOrEqual && test.args[1].isConstant() && test.args[1].value == told.amount)
                return schema_.variableOf(test.args[0]);
        return nullptr;
    }

    void checkAmount(const Node& choice, const Announcement& told, const Dealings& dealings) {
        const auto isMeant = [&](const Dealings::Item& item) { return names(told, *item.variable); };
        const bool isNamed = std::ranges::any_of(dealings.items, isMeant);
        const Variable* meant = nullptr;
        for (const Dealings::Item& item : dealings.items) {
            if (isNamed && !isMeant(item)) continue;
            if (item.amount.isConstant() && std::abs(item.amount.value) == told.amount) return;
            const bool isThePrice = told.isPrice && item.isTaken && choice.costs.size() == 1;
            if (!isNamed && !isThePrice) continue;
            if (!isOneNumber(item.amount)) return;
            if (!meant) meant = item.variable;
        }
        if (!meant || dealings.hasMore || (!told.isPrice && requiredAs(choice, told))) return;
        report_.warn(
            "stale-price", told.pointer,
            Notice("These words say %1, but that is not by how much the choice changes %2. Leave the number out, "
                   "since a game shows it from the preview, or show a price as {cost_…}.",
                   told.amount, meant->mention()));
    }

    void checkTaken(const Node& choice, const Announcement& told, const Dealings& dealings) {
        const Variable* required = requiredAs(choice, told);
        if (required && std::ranges::count(dealings.items, required, &Dealings::Item::variable) == 0)
            report_.warn("cost-never-taken", told.pointer,
                         Notice("This choice announces and requires %1 of %2, but never takes it. Make it the price.",
                                told.amount, required->mention()));
    }

    const Schema& schema_;
    Report& report_;
};

} // namespace

void checkPrice(const Schema& schema, const Node& choice, const Claims& above, Report& report) {
    PriceChecks checks(schema, report);
    checks.checkCosts(choice, above);
    checks.checkWords(choice);
}

} // namespace befall
