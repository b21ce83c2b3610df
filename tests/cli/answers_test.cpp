#include "model/analysis/proof.h"
#include "model/answers/find.h"
#include "model/forecast/forecaster.h"
#include "runtime/game/replay.h"
#include "tests/cli/cases.h"
#include "tests/cli/cli_tests.h"
#include "tests/cli/generated_game.h"
#include "tests/cli/run.h"
#include "tests/model/random_rules.h"

namespace befall::test {
namespace {

const std::atomic<bool> never = false;

Json locks() { return Json::parse(readFile(BEFALL_SOURCE_DIR "/tests/answers/locks.json")); }

/// A project in a folder, for the command.
struct Written {
    QTemporaryDir folder;

    explicit Written(const Json& one) { writeProject(folder.path(), one); }
    [[nodiscard]] Ran run(const QString& command, const QStringList& flags) const {
        return runBefall(QStringList{command, folder.path(), "--json"} + flags);
    }
    [[nodiscard]] Json json(const QString& command, const QStringList& flags) const {
        return Json::parse(run(command, flags).out);
    }
};

const char* const harvest =
    R"({"head": {"variables": [{"id": "gold"}, {"id": "mood"}], "pools": [{"id": "main"}]}, "events": [
    {"id": "fair", "pool": "main", "required": true, "choices": [{"id": "sell", "effects": ["gold += 3"]},
        {"id": "bet", "outcomes": [{"id": "win", "chance": 25, "effects": ["gold += 4"]}]}]},
    {"id": "song", "pool": "main", "choices": [{"id": "hum", "effects": ["mood += 1"]}, {"id": "sing"}]}]})";

} // namespace

void AnswersTest::locksAreOpened_data() {
    QTest::addColumn<int>("place");
    int place = 0;
    for (const Json& lock : locks()) QTest::newRow(stringIn(lock, "name").c_str()) << place++;
}

void AnswersTest::locksAreOpened() {
    QFETCH(int, place);
    const Written project(locks()[static_cast<std::size_t>(place)]);
    const QString file = project.folder.filePath("way.json");
    const Ran ran = project.run("find", {"lock", "--budget", "3000000", "--record", file});
    QVERIFY2(ran.status == 0, qPrintable(ran.err + qs(ran.out.substr(0, 400))));
    const Json played = project.json("play", {"--replay", file});
    QVERIFY(played["skipped"].empty() &&
            std::ranges::any_of(played["log"], [](const Json& entry) { return entry["path"] == "lock"; }));
    const QString runs = qEnvironmentVariableIsSet("BEFALL_THOROUGH") ? "100000" : "2000";
    QVERIFY(project.json("forecast", {"--runs", runs})["paths"]["lock"]["share"] == 0);
}

// Each turn has one right answer of three, and that shows only in the menu behind it.
void AnswersTest::writersThatHelpAreToldFromThoseThatSpoil() {
    const Written project(
        Json::parse(R"({"head": {"variables": [{"id": "trust"}], "pools": [{"id": "main"}]}, "events": [
        {"id": "hall", "pool": "main", "choices": [{"id": "a", "effects": ["fire left"]}, {"id": "b", "effects": ["fire right"]}, {"id": "c"}]},
        {"id": "left", "choices": [{"id": "a", "effects": ["trust -= 1"]}, {"id": "b", "effects": ["trust = -5"]}]},
        {"id": "right", "choices": [{"id": "a", "effects": ["trust += 1"]}, {"id": "b", "effects": ["trust -= 2"]}]},
        {"id": "lock", "pool": "main", "when": ["trust >= 39"]}]})"));
    for (const char* seed : {"1", "2", "3", "4", "5", "6"})
        QCOMPARE(project.run("find", {"lock", "--budget", "3", "--seed", seed}).status, 0);
}

void AnswersTest::impossibleIsNeverWrong() {
    const Hash projects = qEnvironmentVariableIsSet("BEFALL_THOROUGH") ? 3000 : 80;
    int proofs = 0;
    for (Hash seed = 0; seed < projects; ++seed) {
        const Plan plan{rulesOf(seed % 4 == 0 ? generatedGame(seed / 4) : randomProject(seed)), {}, {}, 6};
        const Forecast random = forecast(plan, 64);
        const auto isLarge = [](const Series& one) { return one.countsKind && one.points.back().highest > 100; };
        if (random.ranAway || std::ranges::any_of(random.series, isLarge)) continue;
        const Proof proof(*plan.rules, premisesOf(plan));
        for (const Reach& reach : find(plan, everyCard(*plan.rules), {std::chrono::hours(1), 64}, {1, never}).all) {
            const std::string where = std::to_string(seed) + ' ' + reach.sought.name() + ' ' + reach.reason.english();
            proofs += reach.verdict == Reach::Verdict::Impossible ? 1 : 0;
            QVERIFY2(reach.verdict != Reach::Verdict::Impossible || random.paths[reach.sought.node->place].mean == 0,
                     where.c_str());
            if (reach.verdict != Reach::Verdict::Found || !reach.script) continue;
            Replay replay(plan.rules, *reach.script);
            (void)replay.finish(*reach.script);
            QVERIFY2(replay.skipped.empty() && reach.sought.isMetIn(replay.world()),
                     (where + recordingJson({*reach.script}).dump()).c_str());
            // Nor does the search meet, on its way, what was proved impossible.
            for (const Sought& other : everyCard(*plan.rules))
                QVERIFY2(!other.isMetIn(replay.world()) || proof.against(*other.node).empty(),
                         (where + other.name()).c_str());
        }
    }
    QVERIFY(proofs > 20);
}

void AnswersTest::aVerdictHasItsReason_data() {
    QTest::addColumn<QString>("goal");
    QTest::addColumn<QString>("verdict");
    const std::initializer_list<std::pair<const char*, const char*>> rows = {
        {R"("when": ["mood == wary"])", "found"},
        {R"("when": ["mood == fond"])", R"(impossible: It needs "mood == fond")"},
        {R"("when": ["gold > 9"])", R"(impossible: It needs "gold > 9")"},
        {R"("when": ["turn > 40"])", "impossible: Not within 40 turns"},
        {R"("when": ["sworn", "gold < 5", "free"])", R"(impossible: It needs both "sworn" and "free")"},
        {R"j("when": ["sworn and times(oath.no) > 0"])j", "impossible: It needs both"},
        {R"("when": ["sworn or free"])", "found"},
        {R"("when": ["sworn", "mood == wary"])", "found"},
        {R"("when": ["gold > 3", "gold < 2"])", "impossible: Its conditions cannot all hold"},
        {R"j("when": ["times(bow) > 0", "times(axe) > 0"])j", R"(impossible: It needs both "axe" and "bow")"},
        {R"("when": ["times(oath.yes) > 0 and times(oath.no) > 0"])",
         R"(impossible: It needs both "oath.yes" and "oath.no")"},
        {R"("when": ["times(bow) > 0 or times(axe) > 0"])", "found"},
        {R"("chance": 0)", "impossible: Its chance"},
        {R"("pool": null)", "impossible: It is in no pool"},
        {R"("pool": "hook")", "unknown"},
        {R"("when": ["fleet > 5"])", R"(unknown: {"fleet":0})"},
        {R"("when": ["gold < -100"])", R"(unknown: {"gold":-31})"}};
    for (const auto& [goal, verdict] : rows) QTest::newRow(goal) << goal << verdict;
}

void AnswersTest::aVerdictHasItsReason() {
    QFETCH(QString, goal);
    QFETCH(QString, verdict);
    Json one = Json::parse(R"json({"head": {"enums": [{"id": "feeling", "values": ["cold", "wary", "fond"]}],
        "variables": [{"id": "gold", "start": 9}, {"id": "fleet", "external": true}, {"id": "mood", "type": "feeling"},
            {"id": "sworn", "type": "bool"}, {"id": "free", "type": "bool"}],
        "pools": [{"id": "main"}, {"id": "hook", "manual": true, "external": true}]}, "events": [
        {"id": "toll", "pool": "main", "effects": ["gold -= 1", "mood = wary", "mood = fond if gold > 9"]},
        {"id": "axe", "pool": "main", "chance": 50, "when": ["times(bow) == 0"]},
        {"id": "bow", "pool": "main", "chance": 50, "when": ["times(axe) == 0"]},
        {"id": "oath", "pool": "main", "once": true, "choices": [{"id": "yes", "effects": ["sworn = true"]}, {"id": "no", "effects": ["free = true"]}]},
        {"id": "goal", "pool": "main"}]})json");
    one["events"].back().merge_patch(Json::parse('{' + goal.toStdString() + '}'));
    const Json got = Written(one).json("find", {"goal", "--budget", "300"})["targets"]["goal"];
    const Json& values = member(member(got, "nearest"), "values");
    const QString told =
        qs(stringIn(got, "verdict") + ": " + stringIn(got, "reason") + (values.is_null() ? "" : values.dump()));
    QVERIFY2(told.startsWith(verdict), qPrintable(told));
}

void AnswersTest::onlyTheAnswersThatMatterAreKept() {
    const Json got =
        Written(Json::parse(harvest)).json("find", {"--that", "mood >= 2", "--budget", "2000"})["targets"]["mood >= 2"];
    QStringList mattering;
    for (const Json& place : got["matter"])
        mattering.append(qs(stringIn(got["recording"]["inputs"][place.get<std::size_t>()], "path")));
    QCOMPARE(mattering, (QStringList{"song.hum", "song.hum"}));
    QCOMPARE(got["turn"].get<int>(), 2);
}

void AnswersTest::threadsChangeNoResult() {
    for (const QStringList& command :
         {QStringList{"find", "--budget", "700", "--turns", "12"},
          {"forecast", "--player", "plan:props.glory", "--watch", "stock.food / 2", "--runs", "40", "--turns", "3"},
          {"choices", "--goal", "props.glory", "--runs", "30"},
          {"tune", "--vary", "start:stock.food=0..200", "--runs", "20", "--turns", "5", "--scenario", "under_siege"}}) {
        const auto on = [&](const char* jobs) {
            return runBefall(QStringList{command[0], examplePath("sloboda"), "--json", "--jobs", jobs} + command.mid(1))
                .out;
        };
        const std::string alone = on("1");
        QVERIFY2(alone.size() > 100 && alone == on("3"), qPrintable(command[0]));
    }
}

void AnswersTest::thePlannerComesNearTheBestPlay_data() {
    QTest::addColumn<QByteArray>("text");
    for (const Json& game : Json::parse(readFile(BEFALL_SOURCE_DIR "/tests/answers/solved-games.json")))
        QTest::newRow(stringIn(game, "name").c_str()) << QByteArray::fromStdString(game.dump());
}

// It must not do better either, or it would have seen the dice.
void AnswersTest::thePlannerComesNearTheBestPlay() {
    QFETCH(QByteArray, text);
    const Json game = Json::parse(text.toStdString());
    const Json got = Written(game).json(
        "forecast", {"--player", "plan:score", "--runs", "100", "--turns", qs(game["turns"].dump())});
    const auto share = [&](const char* figure) {
        return got["values"]["score"][figure].back().get<double>() / game["best"].get<double>();
    };
    const double margin = (share("p75") - share("p25")) * 0.15; // of 100 runs; the benchmark plays enough to need none
    QVERIFY2(std::abs(share("mean") - 1) < 0.05 + margin, qPrintable(QString::number(share("mean"))));
    QVERIFY(got["faults"].empty());
    if (got["paths"].contains("town.square")) QVERIFY(got["paths"]["town.square"]["mean"] == 0);
}

void AnswersTest::aPlayerFollowsRenamesAndStaysOutOfPacks() {
    Json one = Json::parse(harvest);
    one["head"].update(
        Json::parse(R"({"format": 2, "players": [{"id": "miser", "seeks": "gold", "never": ["fair.sell"]}]})"));
    one["events"][1]["dismissed"] = {{"never-read", "Our secret"}};
    const Written project(one);
    QCOMPARE(runBefall({"rename", project.folder.path(), "fair", "market"}).status, 0);
    QCOMPARE(runBefall({"rename", project.folder.path(), "market.sell", "trade"}).status, 0);
    QVERIFY(project.json("forecast", {"--player", "miser", "--runs", "5"})["paths"]["market.bet"]["mean"] == 40);
    const QString pack = project.folder.filePath("game.pack");
    QCOMPARE(project.run("export", {"-o", pack}).status, 0);
    QVERIFY(!qs(readFile(pack)).contains("miser") && !qs(readFile(pack)).contains("Our secret"));
}

void AnswersTest::anAnswerGoesIntoTheReport() {
    Json one = Json::parse(harvest);
    one["events"][0]["title"] = "<u>Fair</u>";
    const Written project(one);
    const QString page = project.folder.filePath("report.html");
    QCOMPARE(project.run("choices", {"--goal", "gold", "--runs", "50", "--html", page}).status, 0);
    QVERIFY(qs(readFile(page)).contains("<td>&lt;u&gt;Fair&lt;/u&gt; › ") &&
            qs(readFile(page)).contains("always the best"));
}

void AnswersTest::numbersAreRankedByInfluence() {
    const Written project(
        Json::parse(R"({"head": {"variables": [{"id": "gold", "start": 40}, {"id": "mood"}], "pools": [{"id": "main"}]},
        "events": [{"id": "tax", "pool": "main", "effects": ["gold -= 8", "mood += 4"]}]})"));
    QStringList told;
    const Json got = project.json("tune", {"--rank", "gold", "--turns", "10", "--runs", "200"});
    for (const Json& one : got["ranking"])
        told.append(qs(stringIn(one, "what")) + ' ' +
                    QString::number(5 * std::lround(one["change"].get<double>() / 5)));
    // From 6 to 10 in each of ten turns; from 30 to 50; and from three turns in four to all.
    QCOMPARE(told.takeFirst(), "tax:effects/0 -40");
    told.sort();
    QCOMPARE(told, (QStringList{"start:gold 20", "tax:chance -20"}));
}

void AnswersTest::choicesAreWeighed() {
    const Json got = Written(Json::parse(harvest)).json("choices", {"--goal", "gold", "--turns", "10"});
    QCOMPARE(qs(got["dominant"].dump() + got["indifferent"].dump()), R"(["fair.sell"]["song"])");
    QVERIFY(got["choices"]["fair.sell"]["mean"] == 30 && got["choices"]["fair.sell"]["margin"] == 0);
    // Ten bets of 4 at one in four: a mean of 10, and a deviation of 5.48.
    QVERIFY(std::abs(got["choices"]["fair.bet"]["mean"].get<double>() - 10) < 0.6);
    QVERIFY(std::abs(got["choices"]["fair.bet"]["margin"].get<double>() - 0.34) < 0.03);
}

void AnswersTest::tuningMeetsTheTestsOrNamesTheConflict() {
    const Written project(
        Json::parse(R"({"head": {"variables": [{"id": "gold"}], "pools": [{"id": "main"}]}, "events": [
        {"id": "find", "pool": "main", "once": true, "when": ["turn == 1"], "chance": 10, "effects": ["gold += 5 + 1"]},
        {"id": "rain", "pool": "main", "chance": 50}]})"));
    const auto expect = [&](const std::string& tests) {
        writeFile(project.folder.filePath("scenarios/start.json"), R"({"id": "start", "expect": [)" + tests + "]}");
    };
    const QStringList flags = {"--turns", "1",
                               "--vary",  "find:chance=0..100",
                               "--vary",  "find:effects/0#0=0..50",
                               "--vary",  "rain:chance=0..100",
                               "--apply"};
    expect(R"({"that": "gold > 0", "at_least": 60}, {"that": "gold == 0", "at_least": 60})");
    const Json conflict = project.json("tune", flags);
    QCOMPARE(qs(conflict["met"].dump() + conflict["conflicts"].dump()), "false[[0,1]]");
    expect(R"({"that": "gold >= 20", "at_least": 40})");
    QCOMPARE(project.run("forecast", {"--turns", "1"}).status, 1);
    const Json met = project.json("tune", flags);
    QVERIFY2(met["met"] == true && met["values"]["find:effects/0#0"] == 19 && met["values"]["rain:chance"] == 50,
             met.dump().c_str());
    QVERIFY(met["values"]["find:chance"] > 40 && met["values"]["find:chance"] < 48 &&
            met["influence"]["rain:chance"] == 0);
    QCOMPARE(project.run("forecast", {"--turns", "1", "--seed", "77777"}).status, 0);
    QCOMPARE(project.run("tune", {"--vary", "fnid:chance=0..1"}).status, 2);
}

} // namespace befall::test
