#include "model/editor/forecast/frequency_face.h"

#include "model/balance/chart.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/events/node_look.h"

namespace befall {

FrequencyFace faceOf(const Document& document, const Comparison& forecasts, const Frequency* own, const Address& node) {
    using Words = ForecastWording;
    constexpr Index mostStretches = 40;
    const Frequency blank;
    const Frequency& now = own ? *own : blank;
    const Frequency* before = own && forecasts.before ? forecasts.before->find(*forecasts.now, *own->node) : nullptr;
    QVariantList heat;
    if (own)
        for (const double share : heatOf(*own, forecasts.now->plan.turns, mostStretches)) heat.append(share);
    return {own ? lookOf(document.project(), node) : NodeLook{.tone = "plain"},
            own != nullptr,
            now.seen.value,
            Words::percent(now.seen.value),
            Words::margin(now.seen),
            before ? Words::change(100 * now.seen.value, 100 * before->seen.value, 100 * now.seen.margin) : "",
            Words::number(now.mean),
            before ? Words::change(now.mean, before->mean, 2 * std::sqrt(now.mean / forecasts.now->runs)) : "",
            Words::firstTurns(now),
            heat,
            own ? Words::heldBack(document, *forecasts.now->plan.rules, *own) : "",
            ForecastController::runOf(now.seen.witness, node)};
}

} // namespace befall
