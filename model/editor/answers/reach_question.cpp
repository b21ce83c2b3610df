#include "model/editor/answers/reach_question.h"

#include "model/answers/sections.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"

namespace befall {

void ReachQuestion::search(const QString& condition, int seconds) {
    const ForecastController& controller = singleton<ForecastController>();
    document().catchUp();
    const auto played = controller.isBusy() ? nullptr : controller.shown().now;
    ask([this, source = condition.trimmed().toStdString(), seconds, played](const Plan& plan, const Crew& crew) {
        std::vector<Sought> sought = everyCard(*plan.rules);
        if (!source.empty()) {
            auto [one, error] = soughtCondition(source, plan.rules->schema());
            if (!error.empty()) throw NoticeError(error);
            sought = {one};
        }
        Reaches reaches = befall::find(plan, sought, {std::chrono::seconds(seconds)}, crew);
        // The forecast may have had more luck.
        for (Reach& reach : reaches.all) {
            if (reach.verdict != Reach::Verdict::Unknown || !reach.sought.node || !played || played->ranAway ||
                played->plan.rules != plan.rules)
                continue;
            if (const auto run = played->paths[reach.sought.node->place].seen.witness)
                reach = {reach.sought, Reach::Verdict::Found, scriptOf(plan, plan.player, *run)};
        }
        return [this, plan, all = reaches.all, section = sectionOf(reaches, {*plan.rules, true})] {
            section_ = std::make_shared<const ReportSection>(section);
            show(plan, all);
        };
    });
}

const Frequency* ReachQuestion::frequencyOf(const Reach& reach) const {
    return reach.sought.node ? singleton<ForecastController>().frequencyOf(document().addressOf(reach.sought.name()))
                             : nullptr;
}

void ReachQuestion::show(const Plan& plan, std::vector<Reach> all) {
    std::ranges::stable_sort(all, {}, [&](const Reach& reach) {
        const Frequency* own = frequencyOf(reach);
        return std::pair(reach.verdict == Reach::Verdict::Found, own ? own->seen.value : 0);
    });
    rows_.clear();
    plan_ = plan;
    reaches_ = std::move(all);
    const auto count = [&](Reach::Verdict verdict) { return std::ranges::count(reaches_, verdict, &Reach::verdict); };
    summary_ = tr("Found: %1 of %2 · impossible: %3 · not found: %4")
                   .arg(count(Reach::Verdict::Found))
                   .arg(reaches_.size())
                   .arg(count(Reach::Verdict::Impossible))
                   .arg(count(Reach::Verdict::Unknown));
    QStringList keys;
    for (const Reach& reach : reaches_) keys.append(qs(reach.sought.name()));
    rows_.assign(keys, [this](int row) { return rowOf(reaches_[static_cast<std::size_t>(row)]); });
}

QString ReachQuestion::howOf(const Reach& reach) const {
    if (reach.verdict == Reach::Verdict::Impossible) return Wording::notice(reach.reason);
    if (!reach.script) return tr("No playthrough got there.");
    if (reach.verdict == Reach::Verdict::Found) return tr("In turn %1").arg(reach.script->turn);
    if (!reach.miss)
        return tr("Its conditions held in turn %1, but luck or what leads to it was lacking.").arg(reach.script->turn);
    const CodeWords words = Wording::codeWords(document());
    QStringList values;
    for (const auto& item : reach.miss->values.items())
        values.append(qs(words.formula(item.key())) + ' ' + typedText(item.value()));
    return tr("It needs %1. Nearest in turn %2")
               .arg(ForecastWording::condition(document(), reach.miss->condition->origin.source),
                    QString::number(reach.script->turn)) +
           (values.isEmpty() ? "" : ": " + values.join(", "));
}

ReachRow ReachQuestion::rowOf(const Reach& reach) const {
    const std::array verdicts = {Chip{tr("not found"), "plain"}, Chip{tr("found"), "gain"},
                                 Chip{tr("impossible"), "loss"}};
    const Address card = reach.sought.node ? document().addressOf(reach.sought.name()) : Address();
    const Frequency* own = frequencyOf(reach);
    QString share;
    if (own) share = own->seen.witness ? ForecastWording::percent(own->seen.value) : tr("never");
    return {card.file.empty() ? ForecastWording::condition(document(), reach.sought.name())
                              : Wording::place(document(), card),
            card.file.empty() ? "" : addressText(card),
            share,
            verdicts.at(static_cast<std::size_t>(reach.verdict)),
            howOf(reach),
            reach.script.has_value()};
}

void ReachQuestion::play(int row) {
    if (row < 0 || row >= std::ssize(reaches_)) return;
    Reach reach = reaches_[static_cast<std::size_t>(row)];
    const std::vector<std::size_t> mattering = pareDown(plan_, reach);
    if (!reach.script) return;
    QStringList answers;
    for (const std::size_t place : mattering) {
        const Input& input = reach.script->inputs[place];
        answers.append(tr("“%1” in turn %2")
                           .arg(Wording::title(valueAt(project(), document().addressOf(input.path))),
                                QString::number(input.turn)));
    }
    if (const QString card = rowOf(reach).address; !card.isEmpty()) singleton<Navigation>().open(card);
    singleton<Navigation>().setScreen("events");
    singleton<Preview>().show(*reach.script);
    singleton<Preview>().setAsksWhy(reach.verdict == Reach::Verdict::Unknown && reach.sought.node);
    if (reach.verdict == Reach::Verdict::Found)
        Q_EMIT singleton<Workspace>().done(answers.isEmpty() ? tr("No answer matters on the way there.")
                                                             : tr("It takes %1").arg(answers.join(", ")));
}

} // namespace befall
