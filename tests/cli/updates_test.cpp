#include "model/compile/export.h"
#include "model/edit/edits.h"
#include "model/edit/rename.h"
#include "model/project/disk.h"
#include "runtime/rules/pack.h"
#include "runtime/save/save.h"
#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"

namespace befall::test {
namespace {

QString frozen(const char* name, int format = 1) {
    return QString(BEFALL_SOURCE_DIR "/tests/fixtures/format-%1/%2").arg(format).arg(name);
}

void addFormatRows() {
    QTest::addColumn<int>("format");
    for (int format = 1; format <= limits::format; ++format) QTest::addRow("format %d", format) << format;
}

Json resultOf(QStringList arguments) {
    const Ran ran = runBefall(arguments << "--json");
    if (ran.status != 0) throw std::runtime_error(ran.err.toStdString());
    return Json::parse(ran.out);
}

/// Later versions may add to the output, so only what the frozen one has is compared.
QString lacking(const Json& got, const Json& wanted) {
    for (const Json& change : Json::diff(wanted, got))
        if (change["op"] != "add" || stringIn(change, "path").ends_with("/-")) return qs(change.dump());
    return {};
}

} // namespace

void UpdatesTest::everyFormatStillPlays_data() { addFormatRows(); }

void UpdatesTest::everyFormatStillPlays() {
    QFETCH(int, format);
    QCOMPARE(runBefall({"check", frozen("project", format)}).status, 0);
    const Json wanted = Json::parse(readFile(frozen("played.json", format)));
    QVERIFY(wanted["log"].size() > 20);
    for (const char* source : {"project", "pack.json"})
        QCOMPARE(lacking(resultOf({"play", frozen(source, format), "--load", frozen("save.json", format), "--turns",
                                   "12", "--language", "uk"}),
                         wanted),
                 "");
}

// Its bytes are those that the first release wrote, so the first runtime plays it.
void UpdatesTest::aFirstFormatProjectGivesTheSamePack() {
    Project project = openProject(frozen("project")).value();
    const Json released = Json::parse(readFile(frozen("pack.json")));
    const auto packed = [&] { return Json::parse(buildPack(*compile(project), true).value().bytes); };
    QCOMPARE(difference(packed(), released), "");
    setValue(project, {headFile, "/format"}, 2);
    QCOMPARE(difference(packed(), released), "");
}

void UpdatesTest::aPackHasTheLowestFormat() {
    const auto formatOf = [](const char* head, const char* event, bool withDrafts = false) {
        Project project = projectOf(head, {event, R"({"id": "b", "effects": ["fire a if times(a) == 0"]})"});
        setValue(project, {headFile, "/format"}, 2);
        const Pack pack = buildPack(*compile(project), false, withDrafts).value();
        return loadPack(pack.bytes).rules ? pack.format : 0;
    };
    const char* head = R"({"variables": [{"id": "x"}], "pools": [{"id": "p"}, {"id": "q"}]})";
    QCOMPARE(formatOf(head, R"({"id": "a", "status": "ready", "pool": "p"})"), 1);
    QCOMPARE(
        formatOf(R"({"signals": [{"id": "s"}], "properties": [{"id": "n"}]})", R"({"id": "a", "effects": ["emit s"]})"),
        1);
    const char* draft = R"({"id": "a", "status": "draft", "choices": [{"id": "c", "cost": {"x": 1}}]})";
    QCOMPARE(formatOf(head, draft), 1);
    QCOMPARE(formatOf(head, draft, true), 2);
    for (const char* event :
         {R"({"id": "a", "pool": ["p", "q"]})", R"({"id": "a", "effects": ["x += 1 for 2"]})",
          R"j({"id": "a", "effects": ["x = pick(n in 1..3)"]})j", R"({"id": "a", "chance": {"base": 5}})",
          R"({"id": "a", "effects": [{"if": ["x > 1"], "then": ["x = 0"]}]})",
          R"({"id": "a", "params": [{"id": "n"}]})", R"({"id": "a", "text": "{x, number, percent}"})",
          R"({"id": "a", "title": [{"id": "t", "text": "T"}]})",
          R"({"id": "a", "choices": [{"id": "c", "goto": "a"}]})"})
        QVERIFY2(formatOf(head, event) == 2, event);
}

void UpdatesTest::exportTellsWhatSavesLose() {
    const QTemporaryDir folder;
    const QString pack = folder.filePath("game.pack");
    const auto impacts = [&](const QStringList& more) {
        QStringList told;
        const Json result = resultOf(QStringList{"export", folder.path(), "-o", pack, "--against", pack} + more);
        for (const Json& one : result["saves"])
            told.append(qs(stringIn(one, "effect") + ' ' + stringIn(one, "what") + ' ' + stringIn(one, "id")));
        return told;
    };
    writeFile(folder.filePath("befall.json"), R"({"format": 1, "enums": [{"id": "mood", "values": ["calm", "wild"]}],
        "variables": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}, {"id": "m", "type": "mood"}]})");
    writeFile(folder.filePath("events/e.json"), R"({"id": "e", "choices": [{"id": "yes"}, {"id": "no"}]})");
    QCOMPARE(runBefall({"export", folder.path(), "-o", pack, "--against", pack}).status, 1);
    QVERIFY(!QFile::exists(pack));
    resultOf({"export", folder.path(), "-o", pack});

    writeFile(folder.filePath("befall.json"), R"({"format": 1, "enums": [{"id": "mood", "values": ["calm"]}],
        "variables": [{"id": "z", "was": ["a"]}, {"id": "c", "type": "bool"}, {"id": "d", "max": 5},
                      {"id": "m", "type": "mood"}, {"id": "fresh"}]})");
    writeFile(folder.filePath("events/e.json"),
              R"({"id": "e", "effects": ["let fee = 1"], "choices": [{"id": "aye", "was": ["yes"]}]})");
    const QStringList wanted = {"dropped variable b", "dropped value mood.wild", "dropped choice e.no",
                                "retyped variable c", "narrowed variable d",     "closed event e",
                                "renamed variable a", "renamed choice e.yes"};
    QCOMPARE(impacts({"--dry-run"}), wanted);
    QVERIFY(qs(resultOf({"export", folder.path(), "-o", pack, "--against", pack, "--dry-run"}).dump())
                .contains("bounds. Higher saved values fall to 5."));
    QCOMPARE(impacts({}), wanted);
    QCOMPARE(impacts({}), QStringList());
}

void UpdatesTest::everyLossIsForetold_data() { addFormatRows(); }

// Removes or changes one part of the project at a time, and loads real saves into what still compiles.
void UpdatesTest::everyLossIsForetold() {
    QFETCH(int, format);
    const Project project = openProject(frozen("project", format)).value();
    const auto before = rulesOf(project);
    std::vector<std::string> saves = {readFile(frozen("save.json", format))};
    for (int turns = 1; turns < 12; ++turns) saves.push_back(saveWorld(played(before, {.seed = 3}, turns)).dump());
    int losses = 0;
    for (const auto& [path, file] : project.files) {
        if (path != headFile && !path.starts_with("events/")) continue;
        std::set<std::string> pointers;
        const Json leaves = file->json().flatten();
        for (const auto& leaf : leaves.items())
            for (Address part{path, leaf.key()}; !part.pointer.empty(); part = part.parent())
                pointers.insert(part.pointer);
        for (const std::string& pointer : pointers) {
            for (const Json& value : {Json(), Json("other"), Json("bool"), Json("let more = 1")}) {
                Project changed = project;
                changed.set(project.filesIn("scenarios").front(), nullptr);
                setValue(changed, {path, pointer}, value);
                const auto now = compile(changed);
                if (now->count(Severity::Error) > 0) continue;
                const std::vector<Impact> told = impactOnSaves(*before, *now->rules);
                const bool tellsOfLoss = !told.empty() && told.front().effect != Impact::Effect::Renamed;
                const bool loses = std::ranges::any_of(
                    saves, [&](const std::string& save) { return !loadWorld(now->rules, save).dropped.empty(); });
                QVERIFY2(tellsOfLoss || !loses, (path + pointer + ' ' + value.dump()).c_str());
                losses += loses ? 1 : 0;
            }
        }
    }
    QVERIFY2(losses > 15, qPrintable(QString::number(losses)));
}

// Each thing in turn, with the save that was made before.
void UpdatesTest::renamingAnythingKeepsSavesAndPlay() {
    const Project original = openProject(frozen("project", 2)).value();
    const auto compiled = compile(original);
    const auto story = [](const Project& project) {
        LoadedSave loaded = loadWorld(rulesOf(project), readFile(frozen("save.json", 2)));
        if (!loaded.world) return qs(loaded.error.message.english());
        Player().play(*loaded.world, 20);
        QString told = QString("%1 dropped").arg(loaded.dropped.size());
        for (const Entry& entry : loaded.world->journal().log) {
            told += '\n' + qs(loaded.world->formatter(1)(entry.text) + loaded.world->formatter(1)(entry.label));
            for (const Change& change : entry.changes) told += ' ' + QString::number(change.after);
        }
        return told;
    };
    const QString wanted = story(original);
    QVERIFY(wanted.startsWith("0 dropped") && wanted.contains("Заплатити"));
    std::vector<Address> things = namedThings(original, true);
    std::ranges::copy(localThings(original), std::back_inserter(things));
    for (const char* pointer : {"/text/0", "/text/0/one_of/0"}) things.push_back({"events/quarrel.json", pointer});
    for (const Address& thing : things) {
        Project project = original;
        const std::string where = thing.file + thing.pointer;
        QVERIFY2(rename(project, *compiled, thing, "zebra"), where.c_str());
        QVERIFY2(compile(project)->findings.size() == compiled->findings.size(),
                 qPrintable(qs(where) + problemsOf(*compile(project))));
        QVERIFY2(story(project) == wanted, where.c_str());
    }
}

void UpdatesTest::languagesArePicked() {
    const QTemporaryDir folder;
    const QStringList command = {"export", frozen("project"), "-o", folder.filePath("game.pack"), "--languages"};
    QCOMPARE(qs(resultOf(command + QStringList{"uk"})["languages"].dump()), R"(["en","uk"])");
    QVERIFY(qs(readFile(folder.filePath("game.pack"))).contains("Золото"));
    resultOf(command + QStringList{"en"});
    QVERIFY(!qs(readFile(folder.filePath("game.pack"))).contains("Золото"));
    QCOMPARE(loadPack(readFile(folder.filePath("game.pack"))).rules->schema().languages.size(), 1U);
    QCOMPARE(runBefall(command + QStringList{"fi"}).status, 2);
}

} // namespace befall::test
