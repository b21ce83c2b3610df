#include "runtime/game/replay.h"
#include "runtime/rules/pack.h"
#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"

#include <random>

namespace befall::test {
namespace {

const QString fixtures = BEFALL_SOURCE_DIR "/tests/fixtures/";

Json playedWith(const QStringList& arguments) {
    return Json::parse(runBefall(QStringList{"play", "--json"} + arguments).out);
}

} // namespace

void RecordingTest::aRecordingPlaysTheSame_data() { addExampleRows(); }

void RecordingTest::aRecordingPlaysTheSame() {
    QFETCH(QString, example);
    const QTemporaryDir folder;
    const QString source = examplePath(example);
    const QString file = folder.filePath("recording.json");
    const QString setting = QMap<QString, QString>{
        {"sloboda", "stock.food=9"}, {"court", "year=7"}, {"roulette", "rules.last_turn=3"}}[example];
    const QString save = folder.filePath("save.json");
    for (const QStringList& flags : {QStringList{"--seed", "999999999999999999", "--turns", "9", "--save", save},
                                     {"--load", save, "--turns", "7", "--player", "last"},
                                     {"--set", setting, "--turns", "5", "--player", "best:turn"}}) {
        const Json first = playedWith(QStringList{source, "--record", file} + flags);
        Json again = playedWith({source, "--replay", file});
        QVERIFY(again["skipped"] == Json::array());
        again.erase("skipped");
        QCOMPARE(difference(again, first) + difference(first, again), "");
    }
    QVERIFY(readFile(file).find("\"answer\"") != std::string::npos);
}

void RecordingTest::aReplayTellsWhatNoLongerApplies() {
    const QTemporaryDir folder;
    const auto write = [&](const char* choice, const char* required) {
        writeFile(folder.filePath("game/befall.json"), R"({"format": 1, "pools": [{"id": "main"}]})");
        writeFile(folder.filePath("game/events/toll.json"),
                  QString(R"({"id": "toll", "pool": "main", "required": %2, "choices": [{%1}, {"id": "run"}]})")
                      .arg(choice, required)
                      .toStdString());
    };
    write(R"("id": "pay")", "false");
    const QStringList replay = {"play", folder.filePath("game"), "--replay", folder.filePath("toll.json")};
    QCOMPARE(runBefall({"play", replay[1], "--turns", "3", "--answer", "toll=pay", "--record", replay[3]}).status, 0);
    write(R"("id": "bribe", "was": ["pay"])", "false");
    QCOMPARE(runBefall(replay).err, "");
    write(R"("id": "bribe")", "true");
    const Ran ran = runBefall(replay + QStringList{"--json"});
    QCOMPARE(Json::parse(ran.out)["skipped"].size(), 3U);
    QVERIFY2(ran.err.contains("No longer applies, in turn 3: answer toll.pay") &&
                 ran.err.contains("has no answer in turn 1"),
             qPrintable(ran.err));
    QCOMPARE(runBefall(replay + QStringList{"--seed", "2"}).status, 2);
}

void RecordingTest::theFirstFormatStillPlays() {
    const Json got = playedWith({fixtures + "format-2/pack.json", "--replay", fixtures + "recording-1/recording.json"});
    QCOMPARE(difference(got, Json::parse(readFile(fixtures + "recording-1/played.json"))), "");
}

void RecordingTest::aBadRecordingNamesItsLine_data() {
    QTest::addColumn<QString>("rest");
    QTest::addColumn<QString>("problem");
    const std::initializer_list<std::pair<const char*, const char*>> rows = {
        {R"("seed": "1", "turn": 2)", ""},
        {R"("seed": 18446744073709551615, "turn": 2.0)", ""},
        {R"("seed": "x")", "2 damaged-recording"},
        {R"("turn": 2)", "1 damaged-recording"},
        {R"("seed": "1", "turn": 1e15)", "2 limit"},
        {R"("seed": "1", "turn": -1)", "2 damaged-recording"},
        {R"("seed": "1", "tunr": 1)", "2 unknown-field"},
        {"\"seed\": \"1\", \"inputs\": [\n{\"do\": \"dance\"}]", "3 damaged-recording"},
        {"\"seed\": \"1\", \"turn\": 5, \"inputs\": [{\"do\": \"refresh\", \"turn\": 3},\n{\"do\": \"refresh\", "
         "\"turn\": 2}]",
         "3 damaged-recording"},
        {R"("seed": "1", "turn": 1, "inputs": [{"do": "refresh", "turn": 3}])", "2 damaged-recording"},
        {R"("seed": "1", "notes": ["x"])", "2 damaged-recording"}};
    for (const auto& [rest, problem] : rows) QTest::newRow(rest) << rest << problem;
}

void RecordingTest::aBadRecordingNamesItsLine() {
    QFETCH(QString, rest);
    QFETCH(QString, problem);
    const LoadedRecording loaded =
        loadRecording("{\"befall\": \"recording\", \"format\": 1,\n" + rest.toStdString() + '}');
    QCOMPARE(loaded.recording ? QString() : QString::number(loaded.error.line) + ' ' + qs(loaded.error.code), problem);
}

void RecordingTest::damageNeverCrashes() {
    const auto rules = loadPack(readFile(fixtures + "format-2/pack.json")).rules;
    const Json flat = Json::parse(readFile(fixtures + "recording-1/recording.json")).flatten();
    const Json values = Json::parse(
        R"([null, -1, 0, 3, "", "ann", "none", "quarrel", "docked", "write", "answer", "force", "auto", "set", true])");
    std::mt19937 dice(1);
    int played = 0;
    for (int round = 0; round < 600; ++round) {
        Json damaged = flat;
        for (int i = 0; i < 2; ++i)
            *std::next(damaged.begin(), static_cast<std::ptrdiff_t>(dice() % flat.size())) =
                values[dice() % values.size()];
        const LoadedRecording loaded = loadRecording(damaged.unflatten().dump());
        if (!loaded.recording) continue;
        Replay replay(rules, loaded.recording->script);
        const Script kept = replay.finish(loaded.recording->script);
        // What is left of it applies in full.
        Replay again(rules, kept);
        (void)again.finish(kept);
        QVERIFY(again.skipped.empty() && hashWorld(again.world()) == hashWorld(replay.world()));
        ++played;
    }
    QVERIFY(played > 50);
}

} // namespace befall::test
