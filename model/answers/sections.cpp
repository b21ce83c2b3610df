#include "model/answers/sections.h"

#include "runtime/base/names.h"

#include <numeric>

namespace befall {
namespace {

std::string howText(const Reach& reach, const Naming& naming) {
    if (reach.verdict == Reach::Verdict::Impossible) return naming.notice(reach.reason);
    if (!reach.script) return "No playthrough got there.";
    const std::string when =
        "turn " + std::to_string(reach.script->turn) + " of seed " + std::to_string(reach.script->seed);
    if (reach.verdict == Reach::Verdict::Found)
        return "In " + when + ", after " + counted(reach.script->inputs.size(), "answer") + '.';
    if (!reach.miss) return "Its conditions held in " + when + ", but luck or what leads to it was lacking.";
    std::vector<std::string> values;
    for (const auto& item : reach.miss->values.items())
        values.push_back(naming.code(item.key()) + ' ' + item.value().dump());
    return "Nearest in " + when + ": it needs " + naming.code(reach.miss->condition->origin.source) +
           (values.empty() ? "" : ", and had " + join(values, ", ")) + '.';
}

std::string gainText(const Estimate& gain) {
    const Estimate shown = gain.rounded();
    return (shown.mean > 0 ? "+" : "") + shortNumber(shown.mean) + " ± " + shortNumber(shown.margin);
}

std::string numberName(const NamedKnob& number, const Naming& naming) {
    const std::size_t colon = number.name.find(':');
    if (!naming.byLabels) return number.name;
    const std::string what = number.name.substr(colon + 1);
    if (number.name.starts_with("start:")) return naming.code(what) + " at the start";
    return naming.path(number.name.substr(0, colon)) + ": " +
           (number.knob.ordinal < 0
                ? what
                : naming.code(number.knob.before + numberText(number.knob.value) + number.knob.after));
}

} // namespace

ReportSection sectionOf(const std::vector<Influence>& ranked, const std::string& formula, const Naming& naming) {
    TextTable table = {{"What", "From", "To", "Changes it by"}};
    for (const auto& [dial, change] : ranked)
        table.push_back(
            {numberName(dial.number, naming), numberText(dial.low), numberText(dial.high), gainText(change)});
    return {"What does it depend on most?",
            "The mean of " + naming.code(formula) + " at the end clearly depends on " +
                counted(ranked.size(), "number") + '.',
            {table}};
}

const char* verdictName(const Reach& reach) {
    return std::array{"unknown", "found", "impossible"}.at(static_cast<std::size_t>(reach.verdict));
}

ReportSection sectionOf(Reaches reaches, const Naming& naming) {
    std::vector<Reach>& all = reaches.all;
    const auto count = [&](Reach::Verdict verdict) {
        return std::to_string(std::ranges::count(all, verdict, &Reach::verdict));
    };
    std::ranges::stable_partition(all, [](const Reach& one) { return one.verdict != Reach::Verdict::Found; });
    TextTable table = {{"Sought", "Verdict", "How"}};
    for (const Reach& reach : all)
        table.push_back({reach.sought.node ? naming.path(reach.sought.name()) : naming.code(reach.sought.name()),
                         verdictName(reach), howText(reach, naming)});
    return {"Can players reach it?",
            count(Reach::Verdict::Found) + " of " + std::to_string(all.size()) + " found, " +
                count(Reach::Verdict::Impossible) + " impossible, " + count(Reach::Verdict::Unknown) + " unknown, in " +
                counted(reaches.playthroughs, "playthrough") + '.',
            {table}};
}

ReportSection sectionOf(const std::vector<OfferWorth>& offers, const Code& goal, Index runs, const Naming& naming) {
    TextTable table = {{"If always taken", "The goal", "Gain", ""}};
    for (const OfferWorth& offer : offers) {
        for (const auto& [choice, reached, gain, isDominant, wasTaken] : offer.choices) {
            const char* remark = offer.met.witness ? "" : "never asked";
            if (isDominant || offer.makesNoDifference) remark = isDominant ? "always the best" : "makes no difference";
            if (offer.met.witness && !wasTaken) remark = "never available";
            table.push_back({naming.path(choice->path), shortNumber(reached.mean), gainText(gain), remark});
        }
    }
    return {"Do the choices matter?",
            "The goal is " + naming.code(goal.origin.source) + " at the end of " + counted(runs, "run") +
                (offers.empty() ? ". No offer has several choices." : "."),
            {table}};
}

ReportSection sectionOf(const Tuner& tuner, const Tuning& tuning, const Naming& naming) {
    TextTable values = {{"What", "Now", "Becomes", "Moves a test by up to"}};
    for (std::size_t i = 0; i < tuner.dials.size(); ++i)
        values.push_back({numberName(tuner.dials[i].number, naming), numberText(tuner.dials[i].number.knob.value),
                          numberText(tuning.values[i]), percentText(tuning.influence[i] / 100)});
    std::vector<std::size_t> ranks(tuner.dials.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    std::ranges::stable_sort(ranks, std::greater(), [&](std::size_t dial) { return tuning.influence[dial]; });
    TextTable ranked = {values[0]};
    for (const std::size_t dial : ranks) ranked.push_back(values[dial + 1]);
    TextTable tests = {{"Balance test", "At turn", "Now", "Becomes", "Wanted", "Result"}};
    for (const Tuning::Test& test : tuning.tests)
        tests.push_back({naming.code(test.that), std::to_string(test.at), percentText(test.before / 100),
                         percentText(test.percent / 100),
                         numberText(test.atLeast) + "–" + numberText(test.atMost) + '%',
                         test.shortfall() == 0 ? "passes" : "FAILS"});
    std::string summary = tuning.isMet ? "With these values all balance tests pass"
                                       : "No values were found with which all balance tests pass. These come nearest";
    summary += ", in " + counted(tuning.runsChecked, "new run") + '.';
    for (const auto& [one, other] : tuning.conflicts)
        summary += " These pull against each other: " + naming.code(tuning.tests[one].that) + ", and " +
                   naming.code(tuning.tests[other].that) + '.';
    return {"What numbers would work?", summary, {ranked, tests}};
}

} // namespace befall
