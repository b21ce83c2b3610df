#include "model/balance/report.h"
#include "model/balance/sweep.h"
#include "model/forecast/forecast_json.h"
#include "model/forecast/forecaster.h"
#include "model/forecast/why.h"
#include "runtime/save/save.h"
#include "tests/model/model_tests.h"
#include "tests/model/random_rules.h"

namespace befall::test {
namespace {

/// With the runs that its links lead to, which the JSON has only some of.
Json wholeJson(const Forecast& forecast) {
    Json json = forecastJson(forecast);
    const auto add = [&](Json& to, const std::optional<Witness>& witness) {
        to["witnesses"].push_back(witness ? Json{witness->seed, witness->turn} : Json());
    };
    for (const Frequency& own : forecast.paths) {
        if (!own.node) continue;
        add(json["paths"][own.node->path], own.seen.witness);
        for (const GateStats& gateStats : own.funnel) add(json["paths"][own.node->path], gateStats.witness);
    }
    for (const Ending& ending : forecast.endings) add(json, ending.share.witness);
    return json;
}

bool fitsACohort(const Plan& plan, Index runs) {
    try {
        Tally(plan).play(0, runs, std::atomic(false));
        return true;
    } catch (const Cohort::Unfit&) {
        return false;
    }
}

QString differenceFromEngine(Plan plan, Index runs) {
    const Json inStep = wholeJson(forecast(plan, runs));
    plan.oneByOne = true;
    return difference(inStep, wholeJson(forecast(plan, runs)));
}

} // namespace

void ForecastTest::runsArePlaythroughs() {
    QFETCH(QString, example);
    constexpr Index runs = 12;
    constexpr int turns = 30;
    const auto rules = rulesOf(exampleProject(example));
    const Forecast all = forecast({rules, {.seed = 70}, {}, turns}, runs);
    std::map<const Node*, double> times;
    std::map<std::string, double> sums;
    for (Index run = 0; run < runs; ++run) {
        const World world = played(rules, {.seed = 70 + run}, turns);
        for (const Entry& entry : world.journal().log) ++times[entry.node];
        for (Index slot = 0; slot < rules->schema().variables.size(); ++slot) {
            const Variable& variable = rules->schema().variables[slot];
            sums[variable.id] += world.state().values[slot];
            if (!variable.keys) continue;
            Index key = 0;
            for (const Named& value : rules->schema().enums[variable.keys->of].values)
                sums[variable.id + '[' + value.id + ']'] += world.state().at({0, slot, ++key});
        }
    }
    QVERIFY(times.size() > 10);
    for (const Series& series : all.series)
        if (!series.countsKind) QCOMPARE(series.points.back().mean, sums[series.id()] / runs);
    for (const Frequency& own : all.paths) {
        if (!own.node) continue;
        QCOMPARE(own.mean, times[own.node] / runs);
        if (!own.seen.witness) continue;
        const World shown = played(rules, {.seed = own.seen.witness->seed}, static_cast<int>(own.seen.witness->turn));
        QVERIFY2(std::ranges::count(shown.journal().log, own.node, &Entry::node) > 0, own.node->path.c_str());
    }
}

void ForecastTest::jobsAndRoundsChangeNothing() {
    QFETCH(QString, example);
    const Plan plan{rulesOf(exampleProject(example)), {}, {}, 12};
    Forecaster inRounds(plan, 3);
    const Index runs = (inRounds.batchSize() * 4) + 7;
    inRounds.playTo(inRounds.batchSize(), std::atomic(false));
    inRounds.playTo(runs, std::atomic(false));
    QCOMPARE(difference(wholeJson(inRounds.result()), wholeJson(forecast(plan, runs, 1))), "");
}

void ForecastTest::cohortsAgreeWithTheEngine() {
    constexpr Index runs = 40;
    const int projects = qEnvironmentVariableIsSet("BEFALL_THOROUGH") ? 20'000 : 300;
    int compared = 0;
    int comparedWithKeys = 0;
    for (int seed = 0; seed < projects; ++seed) {
        constexpr std::array strategies = {Strategy::Random, Strategy::First, Strategy::Last, Strategy::Ignore};
        const bool isSample = seed < std::ssize(strategies);
        const Plan plan{rulesOf(isSample ? exampleProject("sloboda") : randomProject(static_cast<Hash>(seed))),
                        {},
                        {strategies.at(static_cast<std::size_t>(seed) % strategies.size())},
                        isSample ? 100U : 15U};
        const bool fits = fitsACohort(plan, runs);
        QVERIFY(fits || !isSample);
        const QString differs = differenceFromEngine(plan, runs);
        if (!differs.isEmpty())
            for (const auto& [path, file] : randomProject(static_cast<Hash>(seed)).files)
                qInfo("%s: %s", path.c_str(), file->json().dump().c_str());
        QVERIFY2(differs.isEmpty(), qPrintable(QString("Project %1: %2").arg(seed).arg(differs)));
        compared += fits ? 1 : 0;
        comparedWithKeys += fits && plan.rules->schema().variables.find("by") ? 1 : 0;
    }
    QVERIFY2(comparedWithKeys > projects / 20, qPrintable(QString::number(comparedWithKeys)));
    QVERIFY2(compared > projects / 2, qPrintable(QString::number(compared)));
}

// Each @ in turn is the project's only look at history.
void ForecastTest::aCohortFindsHistoryWhereverItIsRead() {
    const std::string whole = R"j([
        {"variables": [{"id": "x"}], "formulas": [{"id": "some", "value": "@"}],
         "pools": [{"id": "main", "when": ["@ < 9"], "limit": "@ + 1"}]},
        {"id": "a", "pool": "main", "when": ["@ < 8"], "chance": "50 + @", "cooldown": "@", "expires": "@ + 1",
         "auto": "@ > 1", "effects": ["x += @ + some", "x += 1 if @ > 1", "fire b in @", "emit told(@)"],
         "choices": [{"id": "one", "requires": ["@ < 3"], "weight": "@ + 1"},
                     {"id": "two", "delay": "@", "outcomes": [{"id": "end", "weight": "@ + 1"}]}]},
        {"id": "start", "setup": ["x += @"], "expect": [{"that": "@ > 1"}]}])j";
    for (std::size_t at = whole.find('@'); at != std::string::npos; at = whole.find('@', at + 1)) {
        const Json files =
            Json::parse(qs(std::string(whole).replace(at, 1, "times(b)")).replace('@', '1').toStdString());
        const Plan plan{rulesOf(projectOf(files[0].dump().c_str(), {files[1].dump().c_str(), R"({"id": "b"})"},
                                          files[2].dump().c_str())),
                        {},
                        {},
                        12};
        QVERIFY2(fitsACohort(plan, 40), whole.substr(at, 30).c_str());
        QCOMPARE(differenceFromEngine(plan, 40), "");
    }
}

void ForecastTest::aCohortOrdersAnyNumberOfTies() {
    for (const int count : {2, 5, 96, 97}) {
        Project project = projectOf(R"({"variables": [{"id": "x"}], "pools": [{"id": "main", "limit": 1}]})", {});
        for (int i = 0; i < count; ++i) {
            const std::string id = "e" + std::to_string(i);
            project.put("events/" + id + ".json",
                        {{"id", id}, {"pool", "main"}, {"effects", {"x = " + std::to_string(i)}}});
        }
        const Plan plan{rulesOf(project), {}, {}, 5};
        QVERIFY(fitsACohort(plan, 40));
        QCOMPARE(differenceFromEngine(plan, 40), "");
    }
}

void ForecastTest::longFormulasThatUseOthersRun() {
    constexpr int count = 40;
    constexpr int terms = 250;
    Json head = {{"variables", {{{"id", "x"}, {"start", 1}}, {{"id", "y"}}}}, {"pools", {{{"id", "main"}}}}};
    for (int i = 0; i < count; ++i)
        head["formulas"].push_back({{"id", 'f' + std::to_string(i)},
                                    {"value", (i + 1 < count ? 'f' + std::to_string(i + 1) : "0") +
                                                  QString("+x").repeated(terms).toStdString()}});
    const auto rules =
        rulesOf(projectOf(head.dump().c_str(), {R"({"id": "a", "pool": "main", "effects": ["y = f0"]})"}));
    QCOMPARE(valueAt(forecastJson(forecast({rules, {}, {}, 1}, 100)), "/values/y/max/1").get<int>(), count * terms);
}

void ForecastTest::askingWhyChangesNothing() {
    QFETCH(QString, example);
    constexpr int turns = 9;
    const auto rules = rulesOf(exampleProject(example));
    const World plain = played(rules, {}, turns);
    for (Index position = 0; position < rules->schema().events.size(); ++position) {
        const Node& event = rules->event(position).node;
        EventTracer tracer(*rules, rules->event(position).node);
        World world = played(rules, {.observer = tracer.observer()}, turns);
        const Explanation explanation = tracer.conclude(world);
        QCOMPARE(difference(saveWorld(world), saveWorld(plain)), "");
        const bool happened = std::ranges::any_of(plain.journal().log, [&](const Entry& entry) {
            return entry.node == &event && entry.date.turn == plain.state().turn();
        });
        QVERIFY2(explanation.fired == happened, event.id.c_str());
        QVERIFY2(std::ranges::all_of(explanation.steps, &Explanation::Step::holds) == happened, event.id.c_str());
    }
}

void ForecastTest::percentilesAreNear() {
    Picker picker(1);
    for (const double scale : {1e-9, 0.37, 1.0, 9e11}) {
        Histogram whole(false);
        std::vector<Value> all;
        for (std::size_t spread = 3; spread < 3000; spread *= 3) {
            std::vector<Value> some(100);
            for (Value& value : some) value = (static_cast<double>(picker.below(spread)) - 700) * scale;
            Histogram part(false);
            part.add(some, sizeOf(all));
            whole.add(part);
            all.insert(all.end(), some.begin(), some.end());
        }
        std::ranges::sort(all);
        for (const std::size_t percent : {5U, 25U, 50U, 95U})
            QVERIFY(std::abs(whole.percentile(static_cast<double>(percent)) - all[(all.size() * percent / 100) - 1]) <=
                    (all.back() - all.front()) * 0.004);
    }
}

// In 2 turns it is escaped with (1 - c)^2, which is 51.8% at a chance of 28 and 50.4% at 29. A test that wants 48%
// is given the 3.1 points by which 1,000 runs may miss. A chance of 1 gives 98%, which leaves no room above 97.5%.
void ForecastTest::aSweepFindsTheValue() {
    const Project project = projectOf(R"({"variables": [{"id": "x"}], "pools": [{"id": "main"}]})",
                                      {R"({"id": "a", "pool": "main", "chance": 80, "effects": ["x += 2 * 3"]})"},
                                      R"({"id": "start", "expect": [{"that": "x == 0", "at_least": 48}]})");
    const std::vector<Knob> knobs = knobsIn(project, "events/a.json");
    QCOMPARE(knobs.size(), 3U);
    const auto advice = [&](const Sweep& sweep) {
        return sweep.advice(sweep.run(project, *compile(project), std::atomic(false)));
    };
    const Setup setup{"start", "random", 2, 40'000};
    QCOMPARE(advice({knobs[0], 0, 100, "test:0", Sweep::Target{48, 100}, setup}), 28);
    QCOMPARE(advice({knobs[0], 1, 100, "test:0", Sweep::Target{97.5, 100}, setup}), 1);
    QCOMPARE(advice({knobs[0], 0, 100, "share:a", Sweep::Target{0, 52}, setup}), 30);
    QCOMPARE(advice({knobs[2], 0, 50, "median:x", Sweep::Target{68, 68}, setup}), 17);
    QCOMPARE(advice({knobs[2], 0, 50, "share:a", Sweep::Target{0, 50}, setup}), std::nullopt);
}

void ForecastTest::theReportKeepsTextAsText() {
    const auto rules = rulesOf(projectOf(
        R"({"name": "<script>", "variables": [{"id": "x", "label": "\"><img src=a>"}], "pools": [{"id": "main"}]})",
        {R"({"id": "a", "title": "</td><script>", "pool": "main", "when": ["x <3"], "effects": ["x += 1"]})"},
        R"({"id": "start", "label": "<script>", "expect": [{"that": "x <2"}]})"));
    const Forecast now = forecast({rules, {}, {}, 5}, 10);
    const QString page =
        qs(htmlReport(std::array{PlayerForecast{"<script>", std::make_shared<const Forecast>(now)}}, &now));
    QVERIFY(page.contains("<svg") && page.contains("&lt;/td&gt;&lt;script&gt;"));
    for (const char* markup : {"<script", "<img", "x <", "src=\"", "href="}) QVERIFY2(!page.contains(markup), markup);
}

} // namespace befall::test
