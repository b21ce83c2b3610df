#include "model/compile/export.h"
#include "model/edit/edits.h"
#include "model/project/disk.h"
#include "runtime/rules/pack.h"
#include "runtime/save/save.h"
#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"

namespace befall::test {
namespace {

QString frozen(const char* name) { return BEFALL_SOURCE_DIR "/tests/fixtures/format-1/" + QString(name); }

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

void UpdatesTest::theFirstFormatStillPlays() {
    QCOMPARE(runBefall({"check", frozen("project")}).status, 0);
    const Json wanted = Json::parse(readFile(frozen("played.json")));
    QVERIFY(wanted["log"].size() > 20);
    for (const char* source : {"project", "pack.json"})
        QCOMPARE(lacking(resultOf({"play", frozen(source), "--load", frozen("save.json"), "--turns", "12", "--language",
                                   "uk"}),
                         wanted),
                 "");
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

// Removes or changes one part of the project at a time, and loads real saves into what still compiles.
void UpdatesTest::everyLossIsForetold() {
    const Project project = openProject(frozen("project")).value();
    const auto before = rulesOf(project);
    std::vector<std::string> saves = {readFile(frozen("save.json"))};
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
                changed.set("scenarios/maiden_voyage.json", nullptr);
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
    QVERIFY2(losses > 25, qPrintable(QString::number(losses)));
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
