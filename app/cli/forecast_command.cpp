#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "model/balance/report.h"
#include "model/balance/words.h"
#include "model/forecast/forecast_json.h"
#include "model/forecast/forecaster.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

std::string changed(const std::string& now, const std::string& before) {
    return now == before ? "" : " (was " + before + ')';
}

std::string seedText(const std::optional<Witness>& witness) { return witness ? std::to_string(witness->seed) : ""; }

void printPaths(const Forecast& forecast, const Forecast* against) {
    TextTable table = {{"Event", "Players who see it", "A run", "First turn", "Seed", "Held back by"}};
    for (const auto& [own, depth] : byRarity(forecast, [](const Node&) { return true; })) {
        std::string share = shareText(own->seen, forecast.runs);
        std::string mean = shortNumber(own->mean);
        if (const Frequency* before = against ? against->find(forecast, *own->node) : nullptr) {
            share += changed(percentText(own->seen.value), percentText(before->seen.value));
            mean += changed(mean, shortNumber(before->mean));
        } else if (against) {
            share += " (new)";
        }
        table.push_back(
            {std::string(static_cast<std::size_t>(depth) * 2, ' ') + own->node->id, share, mean,
             own->seen.witness ? std::to_string(own->firstTurn[0]) + "–" + std::to_string(own->firstTurn[2]) : "",
             seedText(own->seen.witness), heldBackText(*own)});
    }
    printTable(table);
}

void printSeries(const Forecast& forecast, const Forecast* against) {
    TextTable table = {{"At the end", "5%", "Median", "95%", "Mean"}};
    TextTable shares = {{"At the end", "Shares"}};
    const Naming naming{*forecast.plan.rules};
    for (const Series& series : forecast.series) {
        const Series::Point& last = series.points.back();
        const Series* before = against ? against->find(series) : nullptr;
        const auto figure = [&](const Series& own) {
            return series.categories.empty() ? shortNumber(own.points.back().mean) : naming.shares(own, 6);
        };
        const std::string now = figure(series) + (before ? changed(figure(series), figure(*before)) : "");
        if (series.categories.empty())
            table.push_back(
                {naming.series(series), shortNumber(last.p5), shortNumber(last.p50), shortNumber(last.p95), now});
        else
            shares.push_back({naming.series(series), now});
    }
    printTable(table);
    printTable(shares);
}

void printComparison(const Forecast& forecast, const Forecast& against) {
    std::vector<std::string> gone;
    for (const auto& [own, depth] : byRarity(against, [](const Node&) { return true; }))
        if (!forecast.find(against, *own->node)) gone.push_back(own->node->path);
    for (const Series& series : against.series)
        if (!forecast.find(series)) gone.push_back(series.id());
    std::cout << (forecastJson(forecast) == forecastJson(against)
                      ? "The other version comes out the same.\n"
                      : "Where the other version differs, its figure is in brackets.\n");
    if (!gone.empty()) std::cout << "Only the other version has: " << printable(join(gone, ", ")) << ".\n";
}

/// The cards that never came up though play got as far as them. All others that were never seen lie behind these.
void printUnseen(const Forecast& forecast) {
    TextTable table = {{"Never seen, though tried", "Held back by"}};
    std::size_t behind = 0;
    for (const auto& [own, depth] : byRarity(forecast, [](const Node&) { return true; })) {
        if (own->seen.witness) continue;
        if (own->looks > 0) table.push_back({own->node->path, heldBackText(*own)});
        behind += own->looks == 0 ? 1 : 0;
    }
    printTable(table);
    if (behind > 0)
        std::cout << "\nNothing led to " << counted(behind, "more card")
                  << ". befall find tells the dead from the rare.\n";
}

void printResults(const Forecast& forecast, const Forecast* against) {
    TextTable endings = {{"Ending", "Runs", "Seed"}};
    for (const auto& [node, share] : forecast.endings)
        endings.push_back({node ? node->path : "setup", shareText(share, forecast.runs), seedText(share.witness)});
    printTable(endings);
    TextTable tests = {{"Balance test", "At turn", "Holds in", "Wanted", "Result", "Seed"}};
    for (const Verdict& verdict : forecast.verdicts) {
        const Verdict* before = against ? against->find(verdict) : nullptr;
        tests.push_back(
            {verdict.test->that.origin.source, std::to_string(verdict.at),
             shareText(verdict.share, forecast.runs) +
                 (before ? changed(percentText(verdict.share.value), percentText(before->share.value)) : ""),
             wantedText(*verdict.test), (verdict.holds ? "passes" : "FAILS") + doubtText(verdict),
             verdict.holds ? "" : seedText(verdict.telling())});
    }
    printTable(tests);
}

void printForecast(const Forecast& forecast, const Forecast* against) {
    constexpr std::ptrdiff_t manyCards = 200;
    const bool isLong =
        std::ranges::count_if(forecast.paths, [](const Frequency& own) { return own.node != nullptr; }) >= manyCards;
    std::cout << counted(forecast.runs, "run") << " of " << counted(forecast.plan.turns, "turn") << ".\n";
    if (against) printComparison(forecast, *against);
    if (isLong) {
        printResults(forecast, against);
        printUnseen(forecast);
    }
    printPaths(forecast, against);
    printSeries(forecast, against);
    if (!isLong) printResults(forecast, against);
}

void printFailures(const Forecast& forecast) {
    for (const auto& [fault, share] : forecast.faults) {
        std::cerr << "Seed " << seedText(share.witness) << ": ";
        printFault(fault);
    }
    if (forecast.ranAway) std::cerr << "There is no forecast, since that run passed a limit.\n";
    for (const Verdict& verdict : forecast.verdicts)
        if (!verdict.holds)
            std::cerr << printable(
                "A balance test fails: " + verdict.test->that.origin.source + " at turn " + std::to_string(verdict.at) +
                " holds in " + percentText(verdict.share.value) + " of runs, and is wanted in " +
                wantedText(*verdict.test) + '.' +
                (verdict.isClose() ? " That is within the margin of error; more --runs may pass it.\n" : "\n"));
}

} // namespace

int forecastRuns(const Options& options) {
    const auto rules = loadRules(options.source);
    const Plan plan = planFrom(options, rules);
    const unsigned jobs = jobsFrom(options);
    std::optional<Forecast> other;
    if (!options.against.empty()) {
        const auto otherRules = loadRules(options.against);
        Options same = options;
        if (const std::string& id = plan.start.scenario->oldestId(); otherRules->findScenario(id)) same.scenario = id;
        const Schema& schema = rules->schema();
        for (std::string& assignment : same.sets) {
            const std::size_t equals = assignment.find('=');
            if (const auto slot = schema.variables.findEvenIfRenamed(assignment.substr(0, equals));
                slot && otherRules->schema().variables.findEvenIfRenamed(schema.variables[*slot].oldestId()))
                assignment.replace(0, equals, schema.variables[*slot].oldestId());
        }
        for (const Pool& pool : schema.pools)
            if (!pool.exported && !otherRules->schema().pools.findEvenIfRenamed(pool.oldestId()))
                std::cerr << "Only one of the two has the stand-in pool " << pool.id
                          << ", which is a difference in itself.\n";
        try {
            other = forecast(planFrom(same, otherRules), options.runs, jobs);
        } catch (const UsageError& error) {
            throw UsageError("In " + options.against + ": " + error.what());
        }
        if (other->ranAway)
            std::cerr << "A run of " << printable(options.against) << " passed a limit, so nothing is compared.\n";
    }
    const Forecast* against = other && !other->ranAway ? &*other : nullptr;
    std::vector<std::pair<Options, Plan>> plans = {{options, plan}};
    for (const std::string& name : options.beside) {
        Options theirs = options;
        theirs.player = name;
        plans.emplace_back(theirs, planFrom(theirs, rules));
    }
    std::vector<PlayerForecast> players;
    players.reserve(plans.size());
    for (const auto& [theirOptions, theirPlan] : plans) players.push_back(forecastOf(theirOptions, theirPlan));
    const Forecast& own = *players[0].forecast;
    if (options.json) {
        Json json = forecastJson(own);
        for (const auto& [name, theirs] : std::span(players).subspan(1)) json["players"][name] = forecastJson(*theirs);
        if (other) json["against"] = forecastJson(*other);
        printJson(json);
    } else if (!own.ranAway) {
        printForecast(own, against);
        if (players.size() > 1) printTable(tableByPlayer(players, {*rules}));
    }
    printFailures(own);
    if (!options.html.empty())
        if (const auto written = writeBeside(options.source, options.html, htmlReport(players, against)); !written)
            return refuse({written.error()});
    return own.passes() ? fine : hasErrors;
}

} // namespace befall::cli
