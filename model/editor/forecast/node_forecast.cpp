#include "model/editor/forecast/node_forecast.h"

#include "model/edit/identity.h"
#include "model/editor/document/phrases.h"
#include "model/editor/events/node_look.h"
#include "model/editor/forecast/causes.h"
#include "model/editor/forecast/forecast_wording.h"
#include "model/editor/forecast/frequency_face.h"

#include <set>

namespace befall {

QVariant NodeForecast::facts() const {
    QVariantMap all = faceOf(document(), {}, nullptr, {});
    all.insert({{"title", ""}, {"icon", ""}, {"tone", "plain"}, {"story", ""}, {"stoppedRun", Outlook::runOf({})}});
    all.insert(facts_);
    return all;
}

QVariantList NodeForecast::causes() const {
    if (!facts_.value("isKnown").toBool() || !knownReason().isEmpty()) return {};
    return CauseFinder::causesOf(outlook(), document(), addressFrom(address_));
}

/// What the checks say of a card that can never happen, or of one above it; else empty.
QString NodeForecast::knownReason() const {
    static const std::set<std::string> codes = {"contradiction", "never-picked", "never-started"};
    const Address node = addressFrom(address_);
    for (const Finding& finding : compiled().findings)
        if (finding.file == node.file && codes.contains(finding.code) &&
            (node.pointer + '/').starts_with(ownerOf({finding.file, finding.pointer}).pointer + '/'))
            return Phrases::translated(finding.message);
    return {};
}

QString NodeForecast::storyOf(const Frequency& own) const {
    using Words = ForecastWording;
    if (own.seen.value > 0)
        return tr("%1 of players see it (%2), on average %3 times in %n turn(s).", nullptr,
                  static_cast<int>(now()->plan.turns))
            .arg(Words::percent(own.seen.value), Words::margin(own.seen), Words::number(own.mean));
    if (QString reason = knownReason(); !reason.isEmpty()) return reason;
    QString never = tr("It never happened in %Ln run(s). That does not prove it impossible.", nullptr,
                       static_cast<int>(now()->runs));
    if (own.looks == 0) return never + ' ' + tr("Nothing led to it.");
    const Hurdle* tightest = own.tightest();
    if (!tightest || tightest->gate != Gate::Limit) return never;
    return never + ' ' + tr("Whenever it could happen, other events had filled its pool first.");
}

void NodeForecast::refresh() {
    const Address node = addressFrom(address_);
    const Frequency* own = outlook().frequencyOf(node);
    facts_ = faceOf(document(), outlook().shown(), own, node);
    QList<QVariantMap> gates;
    if (own) {
        const auto runOf = [&](const Hurdle& hurdle) {
            return Outlook::runOf(hurdle.witness, node, node.pointer.empty());
        };
        facts_.insert(lookOf(project(), node));
        facts_["story"] = storyOf(*own);
        if (const Hurdle* tightest = own->tightest()) facts_["stoppedRun"] = runOf(*tightest);
        for (const Hurdle& hurdle : own->looks > 0 ? std::span(own->funnel) : std::span<const Hurdle>())
            gates.append({{"key", QString::number(gates.size())},
                          {"label", ForecastWording::hurdle(document(), *now()->plan.rules, *own->node, hurdle)},
                          {"share", own->shareAfter(hurdle)},
                          {"shareText", ForecastWording::percent(own->shareAfter(hurdle))},
                          {"run", runOf(hurdle)}});
    }
    rows()->assign(gates);
    Q_EMIT changed();
}

} // namespace befall
