#include "model/editor/forecast/node_forecast.h"

#include "model/analysis/logic.h"
#include "model/edit/identity.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/editor/forecast/forecast_wording.h"
#include "model/editor/forecast/frequency_face.h"

#include <ranges>

namespace befall {

QVariant NodeForecast::facts() const {
    QVariantMap all = faceOf(document(), {}, nullptr, {});
    all.insert({{"title", ""}, {"icon", ""}, {"tone", "plain"}, {"story", ""}, {"stoppedRun", Outlook::runOf({})}});
    all.insert(facts_);
    return all;
}

QVariantList NodeForecast::causes() const {
    constexpr std::size_t mostShown = 4;
    constexpr std::size_t mostCompared = 200;
    const Frequency* own = facts_.value("isKnown").toBool() ? outlook().frequencyOf(addressFrom(address_)) : nullptr;
    const Hurdle* tightest = own ? own->tightest() : nullptr;
    if (!tightest || !tightest->condition) return {};
    const Schema& played = now()->plan.rules->schema();
    std::multimap<double, Address, std::greater<>> effects;
    for (const Variable& variable : played.variables) {
        if (!reads(played, tightest->condition->expr, variable)) continue;
        for (const auto& [file, use] : mentionsOf(compiled(), {Subject::Variable, variable.id})) {
            if (use->access != Access::Write || !file.starts_with("events/") || effects.size() == mostCompared)
                continue;
            const Address effect{file, use->pointer};
            // One that follows from the card itself cannot be what lets it happen.
            if (const Frequency* writer = outlook().frequencyOf(ownerOf(effect));
                writer && !(writer->node->path + '.').starts_with(own->node->path + '.'))
                effects.emplace(writer->seen.value, effect);
        }
    }
    QVariantList shown;
    for (const auto& [share, effect] : effects | std::views::take(mostShown))
        shown.append(QVariantMap{
            {"address", addressText(ownerOf(effect))},
            {"place", Wording::place(document(), effect)},
            {"how", Wording::effectChip(document(), typedText(valueAt(project(), effect)).toStdString())["text"]},
            {"shareText", ForecastWording::percent(share)}});
    return shown;
}

QString NodeForecast::storyOf(const Frequency& own) const {
    using Words = ForecastWording;
    if (own.seen.value > 0)
        return tr("%1 of players see it (%2), on average %3 times in %n turn(s).", nullptr,
                  static_cast<int>(now()->plan.turns))
            .arg(Words::percent(own.seen.value), Words::margin(own.seen), Words::number(own.mean));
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
