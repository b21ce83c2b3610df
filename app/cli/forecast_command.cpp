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
    for (const Series& series : forecast.series) {
        const Series::Point& last = series.points.back();
        const auto text = [&](Value value) { return seriesValueText(forecast.plan.rules->schema(), series, value); };
        const Series* before = against ? against->find(series) : nullptr;
        const std::string mean = shortNumber(last.mean);
        table.push_back({series.id() + (series.countsKind ? " (how many)" : ""), text(last.p5), text(last.p50),
                         text(last.p95),
                         mean + (before ? changed(mean, shortNumber(before->points.back().mean)) : "")});
    }
    printTable(table);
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

void printForecast(const Forecast& forecast, const Forecast* against) {
    std::cout << counted(forecast.runs, "run") << " of " << counted(forecast.plan.turns, "turn") << ".\n";
    if (against) printComparison(forecast, *against);
    printPaths(forecast, against);
    printSeries(forecast, against);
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

/// The first is the forecast's own player.
void printPlayers(const std::vector<std::pair<std::string, Forecast>>& players) {
    std::map<std::string, std::vector<std::string>> rows;
    TextTable table = {{"By player"}};
    for (const auto& [name, own] : players) {
        const auto put = [&](const std::string& what, const std::string& figure) {
            rows.try_emplace(what, players.size(), "–").first->second[table[0].size() - 1] = figure;
        };
        for (const Verdict& verdict : own.verdicts)
            put("Test: " + verdict.test->that.origin.source + " at " + std::to_string(verdict.at),
                percentText(verdict.share.value) + (verdict.holds ? "" : " FAILS"));
        for (const auto& [node, share] : own.endings)
            put("Ending: " + (node ? node->path : "setup"), percentText(share.value));
        for (const Series& series : own.series)
            if (series.type.isNumeric()) put("Mean: " + series.id(), shortNumber(series.points.back().mean));
        table[0].push_back(name);
    }
    for (auto& [what, figures] : rows) {
        figures.insert(figures.begin(), what);
        table.push_back(figures);
    }
    printTable(table);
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
    const Forecast own = forecast(plan, options.runs, jobs);
    std::vector<std::pair<std::string, Forecast>> others;
    for (const std::string& name : options.beside) {
        Options theirs = options;
        theirs.player = name;
        others.emplace_back(name, forecast(planFrom(theirs, rules), options.runs, jobs));
    }
    if (options.json) {
        Json json = forecastJson(own);
        for (const auto& [name, theirs] : others) json["players"][name] = forecastJson(theirs);
        if (other) json["against"] = forecastJson(*other);
        printJson(json);
    } else if (!own.ranAway) {
        printForecast(own, against);
        if (!others.empty()) {
            others.insert(others.begin(), {options.player.empty() ? "random" : options.player, own});
            printPlayers(others);
        }
    }
    printFailures(own);
    if (!options.html.empty())
        if (const auto written =
                writeBeside(options.source, options.html,
                            htmlReport(own, against, options.player.empty() ? "random" : options.player));
            !written)
            return refuse({written.error()});
    return own.passes() ? fine : hasErrors;
}

} // namespace befall::cli
