#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "model/answers/sections.h"
#include "model/balance/report.h"
#include "model/preview/playthrough_file.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

const std::atomic<bool> neverCancelled = false;

std::vector<Sought> soughtFrom(const Options& options, const Rules& rules) {
    if (!options.that.empty()) {
        auto [sought, error] = soughtCondition(options.that, rules.schema());
        if (!error.empty()) throw UsageError("--that: " + error.english());
        return {sought};
    }
    std::vector<Sought> all = everyCard(rules);
    if (options.event.empty()) return all;
    if (const Node* node = rules.findNode(options.event, true)) return {{node}};
    std::vector<std::string> paths;
    std::ranges::transform(all, std::back_inserter(paths), &Sought::name);
    throw UsageError("No card has the path " + inQuotes(options.event) + "." + suggestion(options.event, paths));
}

/// With `--html`, a report of the forecast with this answer in it. `sectionFor` is given how to name things.
template <class SectionFor> void tell(const Options& options, const Plan& plan, SectionFor sectionFor) {
    if (!options.json) printSection(sectionFor(Naming{*plan.rules}));
    if (options.html.empty()) return;
    const PlayerForecast own = forecastOf(options, plan);
    orStop(writeBeside(options.source, options.html,
                       htmlReport({&own, 1}, nullptr, std::array{sectionFor(Naming{*plan.rules, true})})));
}

Json reachJson(const Reach& reach) {
    Json json = {{"verdict", verdictName(reach)}};
    if (reach.verdict == Reach::Verdict::Impossible) json["reason"] = reach.reason.english();
    if (reach.verdict == Reach::Verdict::Unknown)
        json["nearest"] =
            reach.miss ? Json{{"condition", reach.miss->condition->origin.source}, {"values", reach.miss->values}}
                       : Json::object();
    if (reach.script)
        (reach.verdict == Reach::Verdict::Found ? json : json["nearest"])
            .update({{"turn", reach.script->turn}, {"recording", recordingJson({*reach.script})}});
    return json;
}

Dial dialFrom(const std::string& written, const std::vector<NamedKnob>& numbers) {
    const QString range = qs(written).section('=', -1);
    std::array<bool, 2> isNumber = {};
    const double low = range.section("..", 0, 0).toDouble(isNumber.data());
    const double high = range.section("..", 1).toDouble(&isNumber[1]);
    if (!isNumber[0] || !isNumber[1] || !(low <= high) || std::max(-low, high) > limits::number)
        throw UsageError("--vary takes WHAT=LOW..HIGH, such as locusts:chance=10..80, not " + inQuotes(written) + ".");
    const std::string name = qs(written).section('=', 0, -2).toStdString();
    if (const auto found = std::ranges::find(numbers, name, &NamedKnob::name); found != numbers.end())
        return {*found, low, high};
    std::vector<std::string> names;
    std::ranges::transform(numbers, std::back_inserter(names), &NamedKnob::name);
    throw UsageError("--vary: no number is called " + inQuotes(name) + "." + suggestion(name, names) +
                     " --list shows them all.");
}

void listNumbers(const Options& options, const std::vector<NamedKnob>& numbers) {
    Json json = Json::object();
    TextTable table = {{"What", "Now", "In"}};
    for (const auto& [name, knob, isWhole] : numbers) {
        appendMember(json, name, jsonNumber(knob.value));
        table.push_back(
            {name, numberText(knob.value), knob.ordinal < 0 ? "" : knob.before + numberText(knob.value) + knob.after});
    }
    if (options.json)
        printJson({{"values", json}});
    else
        printTable(table);
}

Json tuningJson(const Tuner& tuner, const Tuning& tuning) {
    Json json = {{"met", tuning.isMet},        {"values", Json::object()},    {"expect", Json::array()},
                 {"runs", tuning.runsChecked}, {"influence", Json::object()}, {"conflicts", tuning.conflicts}};
    for (std::size_t i = 0; i < tuner.dials.size(); ++i) {
        json["values"][tuner.dials[i].number.name] = jsonNumber(tuning.values[i]);
        json["influence"][tuner.dials[i].number.name] = jsonNumber(tuning.influence[i]);
    }
    for (const Tuning::Test& test : tuning.tests)
        json["expect"].push_back({{"that", test.that},
                                  {"at", test.at},
                                  {"at_least", jsonNumber(test.atLeast)},
                                  {"at_most", jsonNumber(test.atMost)},
                                  {"before", jsonNumber(test.before)},
                                  {"percent", jsonNumber(test.percent)},
                                  {"holds", test.shortfall() == 0}});
    return json;
}

int rank(const Options& options, const Project& project, const Compiled& compiled, const Tuner& tuner) {
    std::vector<Influence> ranked;
    try {
        ranked = rankNumbers(project, compiled, tuner, options.goal, {jobsFrom(options), neverCancelled});
    } catch (const NoticeError& error) {
        throw UsageError("--rank: " + error.notice.english());
    }
    tell(options, planFrom(options, compiled.rules),
         [&](const Naming& naming) { return sectionOf(ranked, options.goal, naming); });
    Json list = Json::array();
    for (const auto& [dial, change] : ranked)
        list.push_back({{"what", dial.number.name},
                        {"from", jsonNumber(dial.low)},
                        {"to", jsonNumber(dial.high)},
                        {"change", jsonNumber(change.mean)},
                        {"margin", jsonNumber(change.margin)}});
    if (options.json) printJson({{"ranking", list}});
    return fine;
}

} // namespace

int findWays(const Options& options) {
    const Plan plan = planFrom(options, loadRules(options.source));
    const bool isOne = !options.event.empty() || !options.that.empty();
    if (!isOne && !options.record.empty()) throw UsageError("--record needs a PATH or --that.");
    if (!options.answers.empty() || !options.player.empty())
        std::cerr << "A search tries any answers, so --player and --answer are not used.\n";
    FindBudget budget;
    if (options.budget > 0) budget = {std::chrono::hours(1000), options.budget};
    if (options.seconds) budget.time = std::chrono::duration<double>(*options.seconds);
    Reaches reaches = find(plan, soughtFrom(options, *plan.rules), budget, {jobsFrom(options), neverCancelled});
    const std::vector<std::size_t> mattering = isOne ? pareDown(plan, reaches.all[0]) : std::vector<std::size_t>();
    const std::optional<Script> script = isOne ? reaches.all[0].script : std::nullopt;
    tell(options, plan, [&](const Naming& naming) { return sectionOf(reaches, naming); });
    if (options.json) {
        Json targets = Json::object();
        for (const Reach& reach : reaches.all) appendMember(targets, reach.sought.name(), reachJson(reach));
        if (isOne && reaches.all[0].verdict == Reach::Verdict::Found) targets.front()["matter"] = mattering;
        printJson({{"targets", targets}, {"playthroughs", reaches.playthroughs}});
    } else {
        TextTable answers = {{"Turn", "Answer that matters"}};
        for (const std::size_t place : mattering)
            if (script)
                answers.push_back({std::to_string(script->inputs[place].turn),
                                   script->inputs[place].path + ' ' + join(script->inputs[place].targets, ", ")});
        printTable(answers);
    }
    const bool allFound =
        std::ranges::count(reaches.all, Reach::Verdict::Found, &Reach::verdict) == std::ssize(reaches.all);
    if (!options.record.empty() && script && allFound)
        orStop(writeBeside(options.source, options.record, recordingText({*script})));
    return allFound ? fine : hasErrors;
}

int choices(const Options& options) {
    const Plan plan = planFrom(options, loadRules(options.source));
    const auto [goal, error] = goalFrom(options.goal, plan.rules->schema());
    if (!goal) throw UsageError("--goal: " + error.english());
    Json json = {{"choices", Json::object()}, {"dominant", Json::array()}, {"indifferent", Json::array()}};
    const std::vector<OfferWorth> offers = weighChoices(plan, *goal, options.runs, {jobsFrom(options), neverCancelled});
    for (const OfferWorth& offer : offers) {
        if (offer.makesNoDifference) json["indifferent"].push_back(offer.offer->path);
        for (const auto& [choice, reached, gain, isDominant, wasTaken] : offer.choices) {
            appendMember(json["choices"], choice->path,
                         {{"mean", jsonNumber(reached.mean)},
                          {"margin", jsonNumber(reached.margin)},
                          {"gain", jsonNumber(gain.mean)},
                          {"gain_margin", jsonNumber(gain.margin)}});
            if (isDominant) json["dominant"].push_back(choice->path);
        }
    }
    tell(options, plan,
         [&, &goal = goal](const Naming& naming) { return sectionOf(offers, *goal, options.runs, naming); });
    if (options.json) printJson(json);
    return fine;
}

int tune(const Options& options) {
    const Project saved = orStop(openProject(qs(options.source)));
    const auto compiled = compile(saved);
    if (!compiled->obstacles().empty()) throw CommandError(compiled->findings);
    const std::vector<NamedKnob> numbers =
        tunableNumbers(saved, *compiled, planFrom(options, compiled->rules).scenario());
    if (options.lists) {
        listNumbers(options, numbers);
        return fine;
    }
    Tuner tuner{{}, [&](const auto& rules) { return planFrom(options, rules); }, options.runs};
    if (!options.goal.empty()) return rank(options, saved, *compiled, tuner);
    if (options.varied.empty())
        throw UsageError("Name the numbers that may change with --vary WHAT=LOW..HIGH. --list shows them.");
    for (const std::string& written : options.varied) {
        Dial dial = dialFrom(written, numbers);
        if (std::ranges::any_of(tuner.dials, [&](const Dial& other) { return other.number.name == dial.number.name; }))
            throw UsageError("--vary: " + dial.number.name + " is given twice.");
        tuner.dials.push_back(std::move(dial));
    }
    if (options.seconds) tuner.time = std::chrono::duration<double>(*options.seconds);
    const Tuning tuning = tuner.run(saved, *compiled, {jobsFrom(options), neverCancelled});
    if (options.applies && tuning.isMet) {
        Project project = saved;
        tuner.apply(project, tuning.values);
        orStop(saveProject(saved, project));
    }
    tell(options, planFrom(options, compiled->rules),
         [&](const Naming& naming) { return sectionOf(tuner, tuning, naming); });
    if (options.json) printJson(tuningJson(tuner, tuning));
    if (options.applies)
        std::cerr << (tuning.isMet ? "The project now has these values.\n" : "The project was not changed.\n");
    return tuning.isMet ? fine : hasErrors;
}

} // namespace befall::cli
