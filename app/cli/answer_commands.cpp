#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "model/answers/choices.h"
#include "model/answers/find.h"
#include "model/answers/tune.h"
#include "model/balance/words.h"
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

constexpr std::array verdictNames = {"unknown", "found", "impossible"};

Json reachJson(const Reach& reach) {
    Json json = {{"verdict", verdictNames.at(static_cast<std::size_t>(reach.verdict))}};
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

std::string howText(const Reach& reach) {
    if (reach.verdict == Reach::Verdict::Impossible) return reach.reason.english();
    if (!reach.script) return "No playthrough got there.";
    const std::string when =
        "turn " + std::to_string(reach.script->turn) + " of seed " + std::to_string(reach.script->seed);
    if (reach.verdict == Reach::Verdict::Found)
        return "In " + when + ", after " + counted(reach.script->inputs.size(), "answer") + '.';
    if (!reach.miss) return "Its conditions held in " + when + ", but it did not happen.";
    return "Nearest in " + when + ": it needs " + reach.miss->condition->origin.source +
           (reach.miss->values.empty() ? "" : ", and had " + reach.miss->values.dump()) + '.';
}

/// Those that need attention come first.
void printReaches(std::vector<Reach> all, std::uint64_t playthroughs) {
    const auto count = [&](Reach::Verdict verdict) { return std::ranges::count(all, verdict, &Reach::verdict); };
    std::cout << count(Reach::Verdict::Found) << " of " << all.size() << " found, " << count(Reach::Verdict::Impossible)
              << " impossible, " << count(Reach::Verdict::Unknown) << " unknown, in "
              << counted(playthroughs, "playthrough") << ".\n";
    std::ranges::stable_partition(all, [](const Reach& one) { return one.verdict != Reach::Verdict::Found; });
    TextTable table = {{"Sought", "Verdict", "How"}};
    for (const Reach& reach : all)
        table.push_back(
            {reach.sought.name(), verdictNames.at(static_cast<std::size_t>(reach.verdict)), howText(reach)});
    printTable(table);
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

void printTuning(const Tuner& tuner, const Tuning& tuning) {
    std::cout << (tuning.isMet ? "With these values all balance tests pass"
                               : "No values were found with which all balance tests pass. These come nearest")
              << ", in " << counted(tuning.runsChecked, "new run") << ".\n";
    TextTable values = {{"What", "Now", "Becomes", "Moves a test by up to"}};
    for (std::size_t i = 0; i < tuner.dials.size(); ++i)
        values.push_back({tuner.dials[i].number.name, numberText(tuner.dials[i].number.knob.value),
                          numberText(tuning.values[i]), percentText(tuning.influence[i] / 100)});
    printTable(values);
    TextTable tests = {{"Balance test", "At turn", "Now", "Becomes", "Wanted", "Result"}};
    for (const Tuning::Test& test : tuning.tests)
        tests.push_back({test.that, std::to_string(test.at), percentText(test.before / 100),
                         percentText(test.percent / 100),
                         numberText(test.atLeast) + "–" + numberText(test.atMost) + '%',
                         test.shortfall() == 0 ? "passes" : "FAILS"});
    printTable(tests);
    for (const auto& [one, other] : tuning.conflicts)
        std::cout << printable("These pull against each other: " + tuning.tests[one].that + ", and " +
                               tuning.tests[other].that)
                  << ".\n";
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
    if (options.json) {
        Json targets = Json::object();
        for (const Reach& reach : reaches.all) appendMember(targets, reach.sought.name(), reachJson(reach));
        if (isOne && reaches.all[0].verdict == Reach::Verdict::Found) targets.front()["matter"] = mattering;
        printJson({{"targets", targets}, {"playthroughs", reaches.playthroughs}});
    } else {
        printReaches(reaches.all, reaches.playthroughs);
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
    TextTable table = {{"If always taken", "The goal", "Gain", ""}};
    for (const OfferWorth& offer : weighChoices(plan, *goal, options.runs, {jobsFrom(options), neverCancelled})) {
        if (offer.makesNoDifference) json["indifferent"].push_back(offer.offer->path);
        for (const auto& [choice, reached, gain, isDominant] : offer.choices) {
            appendMember(json["choices"], choice->path,
                         {{"mean", jsonNumber(reached.mean)},
                          {"margin", jsonNumber(reached.margin)},
                          {"gain", jsonNumber(gain.mean)},
                          {"gain_margin", jsonNumber(gain.margin)}});
            if (isDominant) json["dominant"].push_back(choice->path);
            const char* remark = offer.met.witness ? "" : "never asked";
            if (isDominant || offer.makesNoDifference) remark = isDominant ? "always the best" : "makes no difference";
            table.push_back({choice->path, shortNumber(reached.mean),
                             (gain.mean > 0 ? "+" : "") + shortNumber(gain.mean) + " ± " + shortNumber(gain.margin),
                             remark});
        }
    }
    if (options.json) {
        printJson(json);
        return fine;
    }
    std::cout << counted(options.runs, "run") << " of " << counted(plan.turns, "turn")
              << (table.size() > 1 ? ".\n" : ". No offer has several choices.\n");
    printTable(table);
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
    if (options.varied.empty())
        throw UsageError("Name the numbers that may change with --vary WHAT=LOW..HIGH. --list shows them.");
    Tuner tuner{{}, [&](const auto& rules) { return planFrom(options, rules); }, options.runs};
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
    if (options.json)
        printJson(tuningJson(tuner, tuning));
    else
        printTuning(tuner, tuning);
    if (options.applies)
        std::cerr << (tuning.isMet ? "The project now has these values.\n" : "The project was not changed.\n");
    return tuning.isMet ? fine : hasErrors;
}

} // namespace befall::cli
