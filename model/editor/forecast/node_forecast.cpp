#include "model/editor/forecast/node_forecast.h"

#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"

#include <set>

namespace befall {

CauseList NodeForecast::causes() const {
    if (!facts_.isKnown || !knownReason().isEmpty()) return {};
    return CauseFinder::causesOf(forecastController(), document(), addressFrom(address_));
}

/// What the checks say of a card that can never happen, or of one above it; else empty.
QString NodeForecast::knownReason() const {
    static const std::set<std::string> codes = {"contradiction", "never-picked", "never-started"};
    const Address node = addressFrom(address_);
    for (const Finding& finding : compiled().findings)
        if (finding.file == node.file && codes.contains(finding.code) &&
            (node.pointer + '/').starts_with(ownerOf({finding.file, finding.pointer}).pointer + '/'))
            return Wording::notice(finding.message);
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
    const GateStats* tightest = own.tightest();
    if (!tightest || tightest->gate != Gate::Limit) return never;
    return never + ' ' + tr("Whenever it could happen, other events had filled its pool first.");
}

void NodeForecast::refresh() {
    const Address node = addressFrom(address_);
    const Frequency* own = forecastController().frequencyOf(node);
    facts_ = faceOf(document(), forecastController().shown(), own, node);
    QList<GateRow> gates;
    if (own) {
        const auto runOf = [&](const GateStats& gateStats) {
            return ForecastController::runOf(gateStats.witness, node, node.pointer.empty());
        };
        facts_.story = storyOf(*own);
        if (const GateStats* tightest = own->tightest()) facts_.stoppedRun = runOf(*tightest);
        for (const GateStats& gateStats : own->looks > 0 ? std::span(own->funnel) : std::span<const GateStats>())
            gates.append({.key = QString::number(gates.size()),
                          .label = ForecastWording::gateStats(document(), *now()->plan.rules, *own->node, gateStats),
                          .share = own->shareAfter(gateStats),
                          .shareText = ForecastWording::percent(own->shareAfter(gateStats)),
                          .run = runOf(gateStats)});
    }
    rows()->assign(gates);
    Q_EMIT changed();
}

} // namespace befall
