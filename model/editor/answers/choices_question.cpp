#include "model/editor/answers/choices_question.h"

#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"

namespace befall {

void ChoicesQuestion::weigh(const QString& goal) {
    ask([this, formula = goal.toStdString(), runs = std::min(setup().runs, usualRuns)](const Plan& plan,
                                                                                       const Crew& crew) {
        const auto [code, error] = goalFrom(formula, plan.rules->schema());
        if (!code) throw NoticeError(error);
        return [this, rules = plan.rules, offers = weighChoices(plan, *code, runs, crew)] { show(offers); };
    });
}

void ChoicesQuestion::show(const std::vector<OfferWorth>& offers) {
    double largest = 1e-9;
    for (const OfferWorth& offer : offers)
        for (const ChoiceWorth& one : offer.choices) largest = std::max(largest, std::abs(one.gain.mean));
    QList<WorthRow> rows;
    int dominant = 0;
    for (const OfferWorth& offer : offers) {
        for (const ChoiceWorth& one : offer.choices) {
            const bool isFirst = &one == offer.choices.data();
            const Address card = document().addressOf(one.choice->path);
            WorthRow& row = rows.emplace_back(
                WorthRow{qs(one.choice->path), addressText(card),
                         isFirst ? Wording::place(document(), document().addressOf(offer.offer->path)) : "",
                         Wording::title(valueAt(project(), card)), one.gain.mean / largest,
                         (one.gain.mean > 0 ? "+" : "") + ForecastWording::number(one.gain.mean),
                         "± " + ForecastWording::number(one.gain.margin)});
            dominant += one.isDominant ? 1 : 0;
            if (one.isDominant) row.remark = {tr("always the best"), "accent"};
            if (isFirst && offer.makesNoDifference) row.remark = {tr("makes no difference"), "plain"};
            if (isFirst && !offer.met.witness) row.remark = {tr("never asked"), "plain"};
        }
    }
    rows_.assign(rows);
    summary_ = tr("Questions: %1 · with a choice that always wins: %2 · that make no difference: %3")
                   .arg(offers.size())
                   .arg(dominant)
                   .arg(std::ranges::count(offers, true, &OfferWorth::makesNoDifference));
}

} // namespace befall
