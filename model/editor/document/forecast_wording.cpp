#include "model/editor/document/forecast_wording.h"

#include "model/balance/words.h"
#include "model/editor/document/wording.h"
#include "runtime/base/names.h"
#include "runtime/lang/syntax.h"

namespace befall {

QString ForecastWording::number(double number) { return qs(shortNumber(number)).replace('-', "−"); }

QString ForecastWording::percent(double share) { return qs(percentText(share)); }

QString ForecastWording::margin(const Share& share) {
    const QString points = qs(numberText(std::ceil(share.margin * 1000) / 10));
    return share.value == 0 ? tr("(up to %1%)").arg(points) : "± " + points;
}

QString ForecastWording::change(double now, double before, double noise) {
    if (shortNumber(now) == shortNumber(before) || std::abs(now - before) <= noise) return {};
    const double by = std::abs(now - before);
    return (now > before ? "▲ " : "▼ ") +
           (by < 10 ? QString::number(by, by < 0.01 ? 'f' : 'g', by < 0.01 ? 3 : 2) : number(by));
}

QString ForecastWording::firstTurns(const Frequency& own) {
    if (own.seen.value == 0) return tr("not seen");
    const QString earliest = QString::number(own.firstTurn.front());
    return own.firstTurn.front() == own.firstTurn.back() ? earliest
                                                         : earliest + "–" + QString::number(own.firstTurn.back());
}

QString ForecastWording::brief(const Frequency& own, Index runs) {
    if (own.seen.value == 0) return tr("never in %Ln run(s)", nullptr, static_cast<int>(runs));
    return tr("%1 see it · %2 a run").arg(percent(own.seen.value), number(own.mean));
}

QString ForecastWording::condition(const Document& document, const std::string& source) {
    const auto placeOf = [&](const QString& path) {
        const Address node = document.addressOf(path.toStdString());
        return node.file.empty() ? path : Wording::place(document, node);
    };
    if (const auto test = draftExpression(source); test && test->kind == Syntax::Kind::Binary && test->text == "<=") {
        const Syntax& call = test->args[0];
        const std::string span = test->args[1].in(source);
        if (call.historyPath() && call.words[0].text == "turns_since" && call.args.size() == 1 && TimeSpan::of(span))
            return tr("At most %1 since “%2”").arg(Wording::duration(span), placeOf(qs(call.args[0].dottedName())));
    }
    const Shape shape = Shape::ofCondition(source);
    if (shape.kind == Shape::Kind::History && !shape.isOfThisTurn())
        return (shape.verb == "happened" ? tr("“%1” has happened") : tr("“%1” has not happened"))
            .arg(placeOf(qs(shape.subject)));
    QString words = Wording::conditionChip(document, source).text;
    if (shape.subject != "season" || shape.verb != "==") return words;
    return (hasMonths(document.schema()) ? tr("Month is %1") : tr("Season is %1")).arg(words);
}

QString ForecastWording::gate(const Rules& rules, const Node& node, Gate gate) {
    const std::optional<Index> pool = rules.event(node.event).pool;
    const Pool* declared = pool ? &rules.schema().pools[*pool] : nullptr;
    const QString name = declared ? Wording::label(rules.schema(), *declared) : QString();
    switch (gate) {
    case Gate::Off:
        return rules.event(node.event).status == Status::Draft ? tr("It is a draft with an error")
                                                               : tr("It is switched off");
    case Gate::Hand: return tr("Room in the hand of “%1”").arg(name);
    case Gate::Fallback: return tr("No other choice is available");
    case Gate::Broken: return tr("Has no error");
    case Gate::Pool: return declared ? tr("“%1” runs").arg(name) : tr("Something starts it");
    case Gate::Armed: return tr("Has not reacted to this already");
    case Gate::Once: return tr("Has not happened yet");
    case Gate::Cooldown: return tr("Cooldown");
    case Gate::Open: return tr("Its last offer is closed");
    case Gate::Cast: return tr("Somebody fits its roles");
    case Gate::Weight: return tr("Weight above 0");
    case Gate::Chance:
        if (!node.chance && !node.pointer.empty()) return tr("No other outcome is picked");
        if (!node.chance || !node.chance->expr.isConstant()) return tr("Chance");
        return tr("Chance, %1").arg(Wording::percent(node.chance->expr.value));
    case Gate::Limit:
        if (!declared || !declared->limit || !declared->limit->expr.isConstant()) return tr("Room in “%1”").arg(name);
        return tr("Room in “%1” (%2 a turn)").arg(name, number(declared->limit->expr.value));
    case Gate::Draw: return tr("Drawn from “%1”").arg(name);
    case Gate::Answer: return tr("The player takes it");
    default: return {};
    }
}

QString ForecastWording::gateStats(const Document& document, const Rules& rules, const Node& node,
                                   const GateStats& gateStats) {
    if (gateStats.condition) return condition(document, gateStats.condition->origin.source);
    QStringList needs;
    if (gateStats.gate == Gate::Cast)
        for (const Role& role : node.cast)
            for (const Code& where : role.where) needs.append(condition(document, where.origin.source));
    return gate(rules, node, gateStats.gate) + (needs.isEmpty() ? "" : ": " + needs.join(", "));
}

QString ForecastWording::heldBack(const Document& document, const Rules& rules, const Frequency& own) {
    if (rules.event(own.node->event).isOff()) return tr("It is off");
    if (own.looks == 0) return tr("Nothing led to it");
    const GateStats* tightest = own.tightest();
    const Event& event = rules.event(own.node->event);
    if (!tightest) return own.node == &event.node && !event.pool ? tr("Only follows other events") : "";
    const double stopped = static_cast<double>(tightest->stops) / static_cast<double>(own.looks);
    const QMap<Gate, QString> causes = {{Gate::Broken, tr("Its error")},        {Gate::Once, tr("Happens only once")},
                                        {Gate::Open, tr("Its own open offer")}, {Gate::Armed, tr("Waits for a change")},
                                        {Gate::Cast, tr("Nobody fits")},        {Gate::Limit, tr("Crowded out")},
                                        {Gate::Draw, tr("Not drawn")},          {Gate::Answer, tr("Not chosen")},
                                        {Gate::Hand, tr("A full hand")},        {Gate::Fallback, tr("Other choices")}};
    const QString label = gateStats(document, rules, *own.node, *tightest);
    QString cause = tightest->condition ? tr("Needs: %1").arg(label) : causes.value(tightest->gate, label);
    const double share = stopped / (stopped + own.shareAfter(*tightest));
    constexpr double worthNaming = 0.02;
    if (share < worthNaming) return {};
    if (tightest->gate == Gate::Chance && !own.node->chance) return tr("Other outcomes");
    if (tightest->gate == Gate::Chance || tightest->gate == Gate::Once) return cause;
    return tr("%1 (stops %2)").arg(cause, percent(share));
}

QString ForecastWording::test(const Document& document, const Verdict& verdict) {
    return tr("%1 at turn %2").arg(condition(document, verdict.test->that.origin.source), QString::number(verdict.at));
}

QString ForecastWording::wanted(const Scenario::Expectation& test) {
    const QString least = Wording::percent(test.atLeast);
    const QString most = Wording::percent(test.atMost);
    if (test.atMost == 100) return tr("wanted in at least %1 of runs").arg(least);
    return test.atLeast == 0 ? tr("wanted in at most %1 of runs").arg(most)
                             : tr("wanted in %1 to %2 of runs").arg(least, most);
}

} // namespace befall
