#include "model/editor/forecast/frequency_face.h"

#include "model/balance/chart.h"
#include "model/editor/forecast/forecast_wording.h"

namespace befall {

QVariantMap faceOf(const Document& document, const Comparison& forecasts, const Frequency* own, const Address& node) {
    using Words = ForecastWording;
    constexpr Index mostStretches = 40;
    const Frequency blank;
    const Frequency& now = own ? *own : blank;
    const Frequency* before = own && forecasts.before ? forecasts.before->find(*forecasts.now, *own->node) : nullptr;
    QVariantList heat;
    if (own)
        for (const double share : heatOf(*own, forecasts.now->plan.turns, mostStretches)) heat.append(share);
    return {{"isKnown", own != nullptr},
            {"share", now.seen.value},
            {"shareText", Words::percent(now.seen.value)},
            {"margin", Words::margin(now.seen)},
            {"shareChange",
             before ? Words::change(100 * now.seen.value, 100 * before->seen.value, 100 * now.seen.margin) : ""},
            {"mean", Words::number(now.mean)},
            {"meanChange",
             before ? Words::change(now.mean, before->mean, 2 * std::sqrt(now.mean / forecasts.now->runs)) : ""},
            {"firstTurns", Words::firstTurns(now)},
            {"heat", heat},
            {"heldBack", own ? Words::heldBack(document, *forecasts.now->plan.rules, *own) : ""},
            {"run", Outlook::runOf(now.seen.witness, node)}};
}

} // namespace befall
