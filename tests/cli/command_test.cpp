#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"

#include <QRegularExpression>

namespace befall::test {
namespace {

int statusOf(const QStringList& arguments) { return runBefall(arguments).status; }

Json playedJson(const QStringList& arguments) {
    return Json::parse(runBefall(QStringList{"play", "--json"} + arguments).out);
}

} // namespace

void CommandTest::examplesAreClean_data() { addExampleRows(); }

void CommandTest::examplesAreClean() {
    QFETCH(QString, example);
    const Ran checked = runBefall({"check", examplePath(example), "--strict"});
    QVERIFY2(checked.status == 0, checked.out.c_str());
    const Ran formatted = runBefall({"format", examplePath(example), "--check"});
    QVERIFY2(formatted.status == 0, formatted.out.c_str());
    QCOMPARE(statusOf({"play", examplePath(example)}), 0);
    const Ran forecasted = runBefall({"forecast", examplePath(example)});
    QVERIFY2(forecasted.status == 0, qPrintable(forecasted.err));
}

void CommandTest::packPlaysAsProject_data() { addExampleRows(); }

void CommandTest::packPlaysAsProject() {
    QFETCH(QString, example);
    const QTemporaryDir folder;
    const QString pack = folder.filePath("game.pack");
    QCOMPARE(statusOf({"export", examplePath(example), "-o", pack, "--with-stand-ins"}), 0);
    for (const char* language : {"en", "uk"}) {
        const Json fromPack = playedJson({pack, "--seed", "7", "--language", language});
        QVERIFY(!fromPack.at("log").empty());
        QCOMPARE(difference(fromPack, playedJson({examplePath(example), "--seed", "7", "--language", language})), "");
    }
    QCOMPARE(runBefall({"play", pack}).err, "");
}

void CommandTest::packWithoutStandInsSaysSo() {
    const QTemporaryDir folder;
    QCOMPARE(statusOf({"export", examplePath("sloboda"), "-o", folder.filePath("game.pack")}), 0);
    const Ran ran = runBefall({"play", folder.filePath("game.pack")});
    QCOMPARE(ran.status, 0);
    QVERIFY(ran.err.contains("lacks its stand-in pools"));
}

void CommandTest::exportIsRepeatable() {
    const QTemporaryDir folder;
    for (const QString& to : {folder.filePath("a"), folder.filePath("b")})
        QCOMPARE(statusOf({"export", examplePath("sloboda"), "-o", to + "/game.pack", "--assets", to}), 0);
    QVERIFY(snapshotOf(folder.filePath("a")).size() > 1);
    QVERIFY(snapshotOf(folder.filePath("a")) == snapshotOf(folder.filePath("b")));
}

void CommandTest::exportRefusesErrors() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("befall.json"), R"({"format": 1})");
    writeFile(folder.filePath("events/a.json"), R"({"id": "a", "when": ["nobody > 1"]})");
    const Ran ran = runBefall({"export", folder.path(), "-o", folder.filePath("game.pack")});
    QCOMPARE(ran.status, 1);
    QVERIFY(ran.err.contains("events/a.json:1"));
    QVERIFY(!QFile::exists(folder.filePath("game.pack")));
}

void CommandTest::newMakesCleanProjects() {
    const QTemporaryDir folder;
    for (const QString& name : examples + QStringList{"blank"}) {
        const QString project = folder.filePath("нова гра/" + name);
        QCOMPARE(statusOf({"new", project, "--template", name}), 0);
        QCOMPARE(statusOf({"check", project, "--strict"}), 0);
        QCOMPARE(statusOf({"format", project, "--check"}), 0);
        QCOMPARE(statusOf({"play", project, "--turns", "2"}), 0);
    }
    QCOMPARE(statusOf({"new", folder.filePath("other"), "--template", "nonesuch"}), 2);
}

void CommandTest::saveGoesOn() {
    const QTemporaryDir folder;
    const QString save = folder.filePath("save.json");
    Json log = playedJson({examplePath("sloboda"), "--turns", "9", "--save", save}).at("log");
    Json rest = playedJson({examplePath("sloboda"), "--turns", "11", "--load", save});
    log.insert(log.end(), rest["log"].begin(), rest["log"].end());
    rest["log"] = log;
    QCOMPARE(difference(rest, playedJson({examplePath("sloboda"), "--turns", "20"})), "");
}

void CommandTest::renameChangesNoPlay() {
    const QTemporaryDir folder;
    const QString root = folder.filePath("city");
    QCOMPARE(statusOf({"new", root, "--template", "sloboda"}), 0);
    const auto story = [&] {
        Json texts;
        const Json played = playedJson({root, "--language", "uk"});
        for (const Json& entry : played.at("log")) texts.push_back({entry.at("turn"), member(entry, "text")});
        return texts;
    };
    const Json before = story();
    for (const QStringList& names : {QStringList{"stock.money", "purse.coins"},
                                     {"buy_prisoners.yes", "buy_prisoners.meet"},
                                     {"buy_prisoners.meet.failure", "brawl"},
                                     {"buy_prisoners", "captives"},
                                     {"pool:offers", "visitors"},
                                     {"autumn", "fall"},
                                     {"first_years", "start"}}) {
        const Ran renamed = runBefall(QStringList{"rename", root} + names);
        QVERIFY2(renamed.status == 0, qPrintable(renamed.err));
        QVERIFY(!renamed.out.empty());
    }
    QVERIFY(qs(readFile(root + "/events/war/traders_revenge.json")).contains("captives.meet.brawl"));
    QVERIFY(QFile::exists(root + "/events/trade/captives.json") && QFile::exists(root + "/scenarios/start.json"));
    QCOMPARE(statusOf({"check", root, "--strict"}), 0);
    QCOMPARE(difference(story(), before), "");
}

void CommandTest::renameRefusesWhatIsUnclear() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("befall.json"),
              R"({"format": 1, "variables": [{"id": "war"}, {"id": "gold"}], "pools": [{"id": "war"}]})");
    const auto refusal = [&](const QString& from, const QString& to) {
        const auto files = snapshotOf(folder.path());
        const Ran ran = runBefall({"rename", folder.path(), from, to});
        return snapshotOf(folder.path()) == files ? QString::number(ran.status) + ' ' + ran.err : "changed";
    };
    QVERIFY(refusal("war", "peace").contains(QRegularExpression("^2 .*variable:war, pool:war")));
    QVERIFY(refusal("gol", "silver").contains(QRegularExpression("^2 .*Did you mean \"gold\"")));
    QVERIFY(refusal("gold", "war").contains(QRegularExpression("^1 befall.json:1.*is taken")));
    QVERIFY(refusal("gold", "../x").startsWith("1 "));
    writeFile(folder.filePath("events/a.json"), R"({"id": "a", "effects": ["gold +"]})");
    QVERIFY(refusal("gold", "silver").startsWith("1 events/a.json:1"));
}

void CommandTest::stringsGoOutAndComeBack() {
    const QTemporaryDir folder;
    const QString root = folder.filePath("city");
    const QString file = folder.filePath("strings.po");
    QCOMPARE(statusOf({"new", root, "--template", "sloboda"}), 0);
    const auto status = [&] {
        return Json::parse(runBefall({"strings", "status", root, "--json"}).out).at("languages");
    };
    const Json before = status();
    QCOMPARE(before.at("uk").at("missing").get<int>(), 0);
    QCOMPARE(statusOf({"strings", "export", root, "--language", "ua", "--format", "po", "-o", file}), 2);
    QCOMPARE(
        statusOf({"strings", "export", root, "--language", "uk", "--format", "po", "-o", root + "/locales/uk.json"}),
        1);
    QCOMPARE(statusOf({"strings", "export", root, "--language", "uk_UA", "--format", "po", "-o", file}), 0);
    QCOMPARE(statusOf({"strings", "export", root, "--language", "uk", "--format", "po", "-o", file}), 0);
    QVERIFY(QFile::remove(root + "/locales/uk.json"));
    QCOMPARE(statusOf({"strings", "import", root, file, "--language", "pl"}), 1);
    QCOMPARE(
        Json::parse(runBefall({"strings", "import", root, file, "--dry-run", "--json"}).out).at("updated").get<int>(),
        before.at("uk").at("total").get<int>());
    QVERIFY(status().empty());
    QCOMPARE(statusOf({"strings", "import", root, file}), 0);
    QCOMPARE(status().at("uk").at("missing").get<int>(), 0);
}

void CommandTest::importTellsOfConflictsAndColumns() {
    const QTemporaryDir folder;
    const QString file = folder.filePath("back.csv");
    const QString locale = folder.filePath("locales/pl.json");
    writeFile(folder.filePath("befall.json"), R"({"format": 1})");
    writeFile(folder.filePath("events/a.json"), R"({"id": "a", "title": "Ferry", "text": "Cold"})");
    writeFile(file, "Row,Agency,Notes\na.title,Prom,\na.text,Cold,ok\n");
    const auto imported = [&](const QStringList& flags) {
        writeFile(locale,
                  R"({"strings": {"a.title": {"text": "Łódź", "state": "reviewed"}, "a.text": {"text": "Zimno"}}})");
        const QStringList command = {"strings", "import", folder.path(), file, "--json", "--column", "agency=Polish"};
        return Json::parse(runBefall(command + flags).out);
    };
    const auto entry = [&](const char* key) { return qs(Json::parse(readFile(locale))["strings"][key].dump()); };
    const Json conflicts = Json::parse(R"([{"key": "a.title", "language": "pl", "mine": "Łódź", "theirs": "Prom"}])");

    Json result = imported({});
    QCOMPARE(difference(result["conflicts"], conflicts) + difference(result["changes"], conflicts), "");
    QVERIFY(stringIn(result["problems"][0], "message").starts_with(R"(The column "Notes" is not read.)"));
    QCOMPARE(entry("a.title") + entry("a.text"),
             R"({"text":"Prom","source":"Ferry","alternatives":["Łódź"]}{"text":"Zimno"})");

    result = imported({"--take", "mine", "--take-blanks", "--column", "Notes=note"});
    QCOMPARE(difference(result["conflicts"], conflicts), "");
    QCOMPARE(entry("a.title"), R"({"text":"Łódź","state":"reviewed","alternatives":["Prom"]})");
    QCOMPARE(entry("a.text"), R"({"text":"Cold","source":"Cold","note":"ok","alternatives":["Zimno"]})");

    for (const char* wrong : {"Agency", "Agency=nonsense", "Absent=pl"})
        QCOMPARE(statusOf({"strings", "import", folder.path(), file, "--column", wrong}), 2);
}

void CommandTest::exportKeepsThePackThatItReplaces() {
    const QTemporaryDir folder;
    const QString pack = folder.filePath("city.pack");
    QCOMPARE(statusOf({"new", folder.path()}), 0);
    QCOMPARE(statusOf({"export", folder.path(), "-o", pack}), 0);
    const std::string first = readFile(pack);
    writeFile(folder.filePath("events/a.json"), R"({"id": "a"})");
    for (int again = 0; again < 2; ++again) QCOMPARE(statusOf({"export", folder.path(), "-o", pack}), 0);
    QVERIFY(readFile(pack) != first);
    QCOMPARE(readFile(pack + ".previous"), first);

#ifdef Q_OS_UNIX
    // There is room to copy the old pack, and none for the new.
    writeFile(folder.filePath("events/b.json"), Json{{"id", "b"}, {"text", std::string(60'000, 'b')}}.dump());
    const auto before = snapshotOf(folder.path());
    const Ran refused = runProgram("sh", {"-c", R"(trap "" XFSZ; ulimit -f 40; exec "$@")", "sh", befallProgram,
                                          "export", folder.path(), "-o", pack});
    QVERIFY2(refused.status == 1 && refused.err.contains("city.pack:"), qPrintable(refused.err));
    QVERIFY(snapshotOf(folder.path()) == before);
#endif
}

void CommandTest::formatCheckTakesWindowsLineEnds() {
    const QTemporaryDir folder;
    const QString head = folder.filePath("befall.json");
    QCOMPARE(statusOf({"new", folder.path()}), 0);
    writeFile(head, qs(readFile(head)).replace("\n", "\r\n").toStdString());
    QCOMPARE(statusOf({"format", folder.path(), "--check"}), 0);
    writeFile(head, ' ' + readFile(head));
    QCOMPARE(statusOf({"format", folder.path(), "--check"}), 1);
}

void CommandTest::packsAreReadAsAGameReadsThem() {
    const QTemporaryDir folder;
    const QString pack = folder.filePath("city.pack");
    const QString save = folder.filePath("city.save");
    QCOMPARE(statusOf({"new", folder.path()}), 0);
    QCOMPARE(statusOf({"export", folder.path(), "-o", pack}), 0);
    QCOMPARE(statusOf({"play", pack, "--turns", "1", "--save", save}), 0);
    for (const QString& file : {save, pack}) {
        const std::string bytes = readFile(file);
        writeFile(file, "\xEF\xBB\xBF" + bytes);
        QCOMPARE(statusOf({"play", pack, "--turns", "1", "--load", save}), 0);
        std::string wide = "\xFF\xFE";
        for (const char letter : bytes) wide += {letter, '\0'};
        writeFile(file, wide);
        const Ran ran = runBefall({"play", pack, "--turns", "1", "--load", save});
        QVERIFY(ran.status == 1 && ran.err.contains("not UTF-8"));
        writeFile(file, bytes);
    }
}

void CommandTest::outputNeverReplacesTheSource() {
    const QTemporaryDir folder;
    const QString pack = folder.filePath("city.pack");
    QCOMPARE(runBefall({"new", folder.path()}).status, 0);
    QCOMPARE(runBefall({"export", folder.path(), "-o", pack}).status, 0);
    const auto before = snapshotOf(folder.path());
    const std::vector<std::pair<QString, QString>> clashes = {
        {folder.path(), folder.filePath("befall.json")},
        {folder.filePath("befall.json"), folder.filePath("events/a.json")},
        {pack, pack}};
    for (const auto& [source, target] : clashes) {
        QCOMPARE(runBefall({"play", source, "--turns", "1", "--save", target}).status, 1);
        QCOMPARE(runBefall({"forecast", source, "--runs", "1", "--html", target}).status, 1);
    }
    QVERIFY(snapshotOf(folder.path()) == before);
}

void CommandTest::forecastsAreCompared() {
    const QTemporaryDir folder;
    QCOMPARE(runBefall({"new", folder.path(), "--template", "sloboda"}).status, 0);
    const QStringList command = {"forecast", folder.path(), "--runs", "50", "--against", examplePath("sloboda")};
    QVERIFY(qs(runBefall(command).out).contains("comes out the same"));
    QCOMPARE(runBefall({"rename", folder.path(), "stock.money", "coins"}).status, 0);
    const QString renamed = qs(runBefall(command + QStringList{"--set", "coins=5"}).out);
    QVERIFY(renamed.contains("coins") && !renamed.contains("(was"));
    QVERIFY(QFile::remove(folder.filePath("events/nature/wolves.json")));
    const QString told = qs(runBefall(command).out);
    QVERIFY(told.contains("(was") && told.contains("Only the other version has: wolves"));
}

void CommandTest::aCloseVerdictIsCalledClose() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("befall.json"), R"({"format": 1, "pools": [{"id": "main"}]})");
    writeFile(folder.filePath("events/a.json"), R"({"id": "a", "title": "A", "pool": "main", "chance": 50})");
    writeFile(folder.filePath("scenarios/s.json"),
              R"({"id": "s", "expect": [{"that": "times(a) > 0", "at_least": 47}]})");
    const QString page = folder.filePath("export/page.html");
    for (const auto& [runs, isClose] : {std::pair{"100", true}, {"40000", false}}) {
        const Ran ran = runBefall({"forecast", folder.path(), "--turns", "1", "--runs", runs, "--html", page});
        QCOMPARE(qs(ran.out).contains("too close to be sure"), isClose);
        QCOMPARE(qs(readFile(page)).contains("too close to be sure"), isClose);
    }
}

void CommandTest::badInputChangesNoFile() {
    const QTemporaryDir folder;
    const QString good = folder.filePath("good");
    const QString broken = folder.filePath("broken");
    const QString newer = folder.filePath("newer");
    const QString old = folder.filePath("old.json");
    writeFile(good + "/befall.json", R"({"format": 1})");
    writeFile(broken + "/befall.json", R"({"format":    1})");
    writeFile(broken + "/events/a.json", R"({"id": "a",)");
    writeFile(newer + "/befall.json", R"({"format":    3})");
    writeFile(old, "precious");
    const auto before = snapshotOf(folder.path());
    const std::vector<std::pair<QStringList, int>> attempts = {
        {{"format", broken}, 1},
        {{"format", newer}, 1},
        {{"new", good}, 1},
        {{"export", broken, "-o", old}, 1},
        {{"export", good, "-o", good + "/befall.json"}, 1},
        {{"play", broken, "--save", old}, 1},
        {{"play", old, "--save", old}, 1},
        {{"play", good, "--load", old, "--save", old}, 1},
        {{"play", good, "--set", "nobody=1", "--save", old}, 2},
        {{"play", good, "--turns", "-1", "--save", old}, 2},
    };
    for (const auto& [arguments, status] : attempts) {
        const Ran ran = runBefall(arguments);
        QVERIFY2(ran.status == status && !ran.err.isEmpty(), qPrintable(arguments.join(' ') + '\n' + ran.err));
        QVERIFY2(snapshotOf(folder.path()) == before, qPrintable(arguments.join(' ')));
    }
}

} // namespace befall::test
