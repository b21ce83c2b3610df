#include "model/editor/answers/choices_question.h"

#include "model/answers/sections.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"

namespace befall {

void ChoicesQuestion::weigh(const QString& goal) {
    ask([this, formula = goal.toStdString(), runs = std::min(setup().runs, usualRuns)](const Plan& plan,
                                                                                       const Crew& crew) {
        const auto [code, error] = goalFrom(formula, plan.rules->schema());
        if (!code) throw NoticeError(error);
        return [this, plan, runs, goal = code, offers = weighChoices(plan, *code, runs, crew)] {
            plan_ = plan;
            section_ = std::make_shared<const ReportSection>(sectionOf(offers, *goal, runs, {*plan.rules, true}));
            show(offers);
        };
    });
}

void ChoicesQuestion::play(const WorthRow& row) {
    const Node* choice = row.run.isKnown ? plan_.rules->findNode(row.key.toStdString()) : nullptr;
    if (!choice) return;
    Player player = plan_.player;
    player.answers = {{plan_.rules->node(choice->parent), choice->id, {}}};
    singleton<Navigation>().open(row.address);
    singleton<Navigation>().setScreen("events");
    singleton<Preview>().show(scriptOf(plan_, player, {row.run.seed.toULongLong(), plan_.turns}));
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
            const Estimate gain = one.gain.rounded();
            const Address card = document().addressOf(one.choice->path);
            WorthRow& row = rows.emplace_back(
                WorthRow{qs(one.choice->path), addressText(card),
                         isFirst ? Wording::place(document(), document().addressOf(offer.offer->path)) : "",
                         Wording::title(valueAt(project(), card)), one.gain.mean / largest,
                         (gain.mean > 0 ? "+" : "") + ForecastWording::number(gain.mean),
                         "± " + ForecastWording::number(gain.margin), ForecastController::runOf(offer.met.witness)});
            dominant += one.isDominant ? 1 : 0;
            if (one.isDominant) row.remark = {tr("always the best"), "accent"};
            if (isFirst && offer.makesNoDifference) row.remark = {tr("makes no difference"), "plain"};
            if (offer.met.witness && !one.wasTaken) row.remark = {tr("never available"), "plain"};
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
