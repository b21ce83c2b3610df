#include "model/edit/creation.h"
#include "model/edit/rename.h"
#include "model/project/canonical.h"
#include "model/project/disk.h"
#include "model/project/merge.h"
#include "model/project/presence.h"
#include "model/project/saving.h"
#include "tests/model/model_tests.h"
#include "tests/support/support.h"
#include <QThread>
#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace befall::test {
namespace {

#ifdef Q_OS_UNIX
/// Saves in a child process that is killed, or whose disk fills up, just before write number `cut`.
/// Gives whether the save got through before that.
bool saveInChild(const Project& before, const Project& after, int cut, bool kills) {
    const pid_t child = fork();
    if (child == 0) {
        int writes = 0;
        (void)saveProject(before, after, [&] {
            const rlimit noRoom{1, 1};
            if (writes++ != cut) return;
            (void)signal(SIGXFSZ, SIG_IGN);
            (void)(kills ? raise(SIGKILL) : setrlimit(RLIMIT_FSIZE, &noRoom));
        });
        _exit(writes > cut ? 1 : 0);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}
#endif

Project smallProjectIn(const QString& root) {
    writeFile(root + "/befall.json", R"({"format": 1})");
    writeFile(root + "/events/a.json", R"({"id": "a"})");
    writeFile(root + "/events/war/b.json", R"({"id": "b"})");
    return openProject(root).value();
}

std::string errorIn(const Project& project, const std::string& path) {
    return project.find(path)->error.value_or(JsonError()).code;
}

Json randomJson(Picker& pick, int depth) {
    static const std::vector<std::string> words = {"id",   "data",     "values",   "strings",
                                                   "text", "when",     "other",    "",
                                                   "a/b~", "\"\\\n\t", "козак 🐎", std::string(130, 'x')};
    static const std::vector<Json> plain = {nullptr, true, 0, -7, 0.1, 1e-9, 1e300, 9007199254740993};
    const std::size_t sort = pick.below(depth == 0 ? 2 : 5);
    if (sort < 2) return sort == 0 ? pick.among(plain) : Json(pick.among(words));
    Json json = sort == 2 ? Json::array() : Json::object();
    for (std::size_t left = pick.below(5); left > 0; --left) {
        Json item = randomJson(pick, depth - 1);
        (json.is_array() ? json[json.size()] : json[pick.among(words)]) = std::move(item);
    }
    return json;
}

} // namespace

void FilesTest::saveCutShortOpensAsOldOrNew_data() {
    QTest::addColumn<bool>("kills");
    QTest::newRow("killed") << true;
    QTest::newRow("disk full") << false;
}

void FilesTest::saveCutShortOpensAsOldOrNew() {
#ifndef Q_OS_UNIX
    QSKIP("It needs fork.");
#else
    QFETCH(bool, kills);
    std::set<bool> outcomes;
    for (int cut = 0;; ++cut) {
        const QTemporaryDir folder;
        const Project before = smallProjectIn(folder.path());
        Project after = before;
        after.put(headFile, {{"format", 1}, {"name", "New"}});
        after.put("events/a.json", {{"id", "a"}, {"once", true}});
        after.put("events/peace/c.json", {{"id", "c"}});
        after.files.erase("events/war/b.json");
        const bool gotThrough = saveInChild(before, after, cut, kills);
        const Project opened = openProject(folder.path()).value();
        const bool isNew = changedFiles(opened, after).empty();
        QVERIFY2(isNew || (!gotThrough && changedFiles(before, opened).empty()), qPrintable(QString::number(cut)));
        if (gotThrough) break;
        outcomes.insert(isNew);
        // What the cut left behind must not leak into the next save.
        Project next = opened;
        next.put("events/d.json", {{"id", "d"}});
        QVERIFY(saveProject(opened, next));
        QVERIFY(changedFiles(openProject(folder.path()).value(), next).empty());
    }
    QCOMPARE(outcomes.size(), 2U);
#endif
}

void FilesTest::aFileThatCannotBePutInPlaceIsNotLost() {
    for (const std::string blocked : {"a", "m", "z"}) {
        const QTemporaryDir folder;
        const Project before = smallProjectIn(folder.path());
        Project after = before;
        for (const std::string group : {"a", "m", "z"}) after.put("events/" + group + "/new.json", {{"id", group}});
        after.files.erase("events/war/b.json");
        writeFile(folder.filePath("events/" + qs(blocked)), "a file where the folder must go");
        QCOMPARE(saveProject(before, after).error().code, unfinishedSave);
        QVERIFY(changedFiles(openProject(folder.path()).value(), after).empty());
        QVERIFY(QFile::remove(folder.filePath("events/" + qs(blocked))));
        QVERIFY(saveProject(after, after));
        QVERIFY(!isBeingSaved(folder.path()));
        QVERIFY(changedFiles(openProject(folder.path()).value(), after).empty());
    }
}

void FilesTest::aNewerProjectIsNotSavedOver() {
    const QTemporaryDir folder;
    const Project before = smallProjectIn(folder.path());
    Project after = before;
    after.put("events/a.json", {{"id", "a"}, {"once", true}});
    writeFile(folder.filePath("befall.json"), R"({"format": 3})");
    const auto files = snapshotOf(folder.path());
    QCOMPARE(saveProject(before, after).error().code, "newer-format");
    QVERIFY(snapshotOf(folder.path()) == files);
}

void FilesTest::unsavedTranslationsOutliveACrash() {
    const QTemporaryDir folder;
    smallProjectIn(folder.path());
    const std::string locale = "locales/de.json";
    writeFile(folder.filePath(qs(locale)), R"({"strings": {"a": {"text": "A"}, "b": {"text": "B"}}})");
    writeFile(folder.filePath("locales/fr.json"), "{}");
    const Project saved = openProject(folder.path()).value();
    Project edited = saved;
    edited.patch("locales/fr.json", {{"a", {{"text", "À"}}}});
    edited.put("events/a.json", {{"id", "a"}, {"once", true}});
    edited.patch(locale, {{"b", nullptr}, {"c", {{"text", "Ç"}}}});
    {
        const Presence editor(folder.path());
        QVERIFY(editor.keep(saved, edited));
        const QDir marks(folder.filePath(".befall"));
        QVERIFY(QFile::copy(marks.filePath(marks.entryList({"editor-*.json"}).at(0)), marks.filePath("editor-x.json")));
    }
    Project without = saved;
    without.files.erase(locale);
    for (const Project& now : {saved, without}) {
        const RecoveredEdits found = Presence(folder.path()).leftover(now).value_or(RecoveredEdits());
        QCOMPARE(found.changes.size(), 3U);
        for (const auto& [path, file] : found.changes) QCOMPARE(file->bytes(), edited.find(path)->bytes());
        QCOMPARE(found.changedSince.empty(), now.find(locale) != nullptr);
    }
}

void FilesTest::changesToOneFileMerge() {
    const auto merged = [](const char* base, const char* mine, const char* theirs) {
        return qs(mergeChanges(Json::parse(base), Json::parse(mine), Json::parse(theirs)).value_or("clash").dump());
    };
    QCOMPARE(merged(R"({"a":1,"b":1,"c":1})", R"({"b":1,"a":2})", R"({"a":1,"b":3,"c":1,"d":4})"),
             R"({"a":2,"b":3,"d":4})");
    QCOMPARE(merged(R"([{"id":"a"}])", R"([{"id":"a","x":1},{"id":"m"}])", R"([{"id":"t"},{"id":"a","y":2}])"),
             R"([{"id":"t"},{"id":"a","y":2,"x":1},{"id":"m"}])");
    QCOMPARE(merged(R"([{"id":"a"},{"id":"b"}])", R"([{"id":"b"},{"id":"a"}])", R"([{"id":"a","y":2},{"id":"b"}])"),
             R"([{"id":"b"},{"id":"a","y":2}])");
    QCOMPARE(merged(R"({"a":1})", R"({"a":2})", R"({"a":3})"), R"("clash")");
    QCOMPARE(merged(R"({"a":{"x":1}})", "{}", R"({"a":{"x":2}})"), R"("clash")");
    QCOMPARE(merged(R"({"effects":["a"]})", R"({"effects":["a","m"]})", R"({"effects":["a","t"]})"), R"("clash")");
}

void FilesTest::pathsMayNotLeaveTheProject() {
    const QTemporaryDir folder;
    const Project saved = smallProjectIn(folder.filePath("project"));
    QVERIFY(pathInside(saved.root, "images/not yet.svg"));
    for (const std::string& path :
         std::vector<std::string>{"../out.json", "events/../../out.json", R"(events\..\..\out.json)",
                                  "../project2/a.json", folder.filePath("out.json").toStdString()}) {
        QVERIFY2(!pathInside(saved.root, path), path.c_str());
        Project edited = saved;
        edited.put(path, {{"id", "out"}});
        QVERIFY2(!saveProject(saved, edited), path.c_str());
    }
    QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"project"});

    writeFile(folder.filePath("out.json"), "precious");
    writeFile(saved.root + "/.befall/saving.json", R"({"files": [{"path": "../out.json", "remove": true}]})");
    QVERIFY(!openProject(saved.root));
    QCOMPARE(readFile(folder.filePath("out.json")), "precious");
}

void FilesTest::linksMayNotLeaveTheProject() {
#ifdef Q_OS_WIN
    QSKIP("QFile::link makes shortcuts here.");
#endif
    const QTemporaryDir folder;
    const QString root = smallProjectIn(folder.filePath("project")).root;
    writeFile(folder.filePath("outside/x.json"), R"({"id": "x"})");
    QVERIFY(QFile::link(folder.filePath("outside/x.json"), root + "/events/x.json"));
    QVERIFY(QFile::link(folder.filePath("outside"), root + "/layout"));
    const auto before = snapshotOf(folder.filePath("outside"));
    const Project saved = openProject(root).value();
    QCOMPARE(errorIn(saved, "events/x.json"), "outside-project");
    for (const char* path : {"events/x.json", "layout/a.json"}) {
        Project edited = saved;
        edited.put(path, {{"id", "y"}});
        QVERIFY2(!saveProject(saved, edited), path);
    }
    QVERIFY(snapshotOf(folder.filePath("outside")) == before);
}

void FilesTest::aLinkedFolderIsReported() {
#ifdef Q_OS_WIN
    QSKIP("QFile::link makes shortcuts here.");
#endif
    const QTemporaryDir folder;
    const QString root = smallProjectIn(folder.filePath("project")).root;
    writeFile(folder.filePath("outside/x.json"), R"({"id": "x"})");
    QVERIFY(QFile::link(folder.filePath("outside"), root + "/events/more"));
    QVERIFY(QFile::link(root + "/events", root + "/events/again"));
    const Project project = openProject(root).value();
    QCOMPARE(errorIn(project, "events/more"), "outside-project");
    QVERIFY(!project.find("events/again") && !project.find("events/more/x.json"));
}

void FilesTest::aChangeOfLetterCaseLosesNoFile() {
#ifdef Q_OS_WIN
    QSKIP("QFile::link makes shortcuts here.");
#endif
    for (const bool ignoresCase : {false, true}) {
        for (const auto& [from, to] : {std::pair{"fires", "Fires"}, {"Fires", "fires"}}) {
            const QTemporaryDir folder;
            const auto pathIn = [](const std::string& group) { return "events/" + group + "/fire.json"; };
            writeFile(folder.filePath(qs(headFile)), R"({"format": 1})");
            writeFile(folder.filePath(qs(pathIn(from))), R"({"id": "fire"})");
            const Project before = openProject(folder.path()).value();
            // A link stands in for a disk on which the two are one folder.
            if (ignoresCase) QVERIFY(QFile::link(from, folder.filePath(QString("events/") + to)));
            Project after = before;
            after.set(pathIn(to), before.find(pathIn(from)));
            after.set(pathIn(from), nullptr);
            QVERIFY(saveProject(before, after));
            QCOMPARE(openProject(folder.path()).value().filesIn("events"),
                     std::vector{pathIn(ignoresCase ? from : to)});
        }
    }
}

// Either can stop a save on Windows.
void FilesTest::aLongPathAndAFileThatIsBeingReadAreSaved() {
    const QTemporaryDir folder;
    const Project before = smallProjectIn(folder.path() + QString("/Довга назва теки").repeated(16));
    Project after = before;
    after.put("events/a.json", {{"id", "a"}, {"text", "Later"}});
    QFile scanned(before.root + "/events/a.json");
    QVERIFY(scanned.open(QIODevice::ReadOnly));
    std::thread scanner([&] {
        QThread::msleep(200);
        scanned.close();
    });
    const Result<void> saved = saveProject(before, after);
    scanner.join();
    QVERIFY2(saved, saved ? "" : saved.error().message.english().c_str());
    QCOMPARE(stringIn(openProject(before.root).value().json("events/a.json"), "text"), "Later");
}

void FilesTest::namesSuitEverySystem() {
    Project project = projectOf(R"({"pools": [{"id": "main"}]})", {R"({"id": "a", "pool": "main", "text": "A"})"});
    project.put("events/War/b.json", {{"id", "b"}, {"pool", "main"}, {"text", "B"}});
    QCOMPARE(rename(project, *compile(project), {"events/a.json", ""}, "aux").value().file, "events/aux-.json");
    QCOMPARE(moveToGroup(project, "events/aux-.json", "war/" + groupFolder("COM1")).value().file,
             "events/War/com1-/aux-.json");
    QCOMPARE(problemsOf(*compile(project)), "");

    project.put("events/war/nul.json", {{"id", "nul"}, {"pool", "main"}, {"text", "C"}});
    const QString problems = problemsOf(*compile(project));
    QVERIFY(problems.contains(R"(Rename it to "nul-.json")") && problems.contains(R"("events/war" and "events/War")"));
}

void FilesTest::onlyOrdinaryFilesAreReplaced() {
#ifdef Q_OS_UNIX
    const QTemporaryDir folder;
    QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), S_IRWXU), 0);
    QCOMPARE(writeBytes(folder.filePath("pipe"), "x").error().code, "unwritable");
    QVERIFY(!QFileInfo(folder.filePath("pipe")).isFile());
#endif
}

void FilesTest::aDamagedEncodingIsAnError() {
    const auto utf16 = [](const QString& text) {
        return File::fromBytes("\xFF\xFE" + std::string(std::bit_cast<const char*>(text.utf16()),
                                                        static_cast<std::size_t>(text.size()) * 2));
    };
    QCOMPARE(stringIn(utf16(R"({"a": "ї"})")->json(), "a"), "ї");
    const JsonError error = utf16(QString("{\n\"a\": \"") + QChar(0xD800) + "\"}")->error.value_or(JsonError());
    QCOMPARE(qs(error.code + std::to_string(error.line)), "encoding2");
}

void FilesTest::hugeFileIsNotRead() {
    const QTemporaryDir folder;
    smallProjectIn(folder.path());
    QVERIFY(QFile::resize(folder.filePath("events/a.json"), limits::fileBytes + 1));
    const Project project = openProject(folder.path()).value();
    QCOMPARE(errorIn(project, "events/a.json"), "limit");
    QVERIFY(problemsOf(*compile(project)).contains("64 MiB"));

    QVERIFY(QFile::resize(folder.filePath("events/a.json"), limits::fileBytes));
    QCOMPARE(readProjectFile(folder.path(), "events/a.json")->bytes().size(), limits::fileBytes);
}

void FilesTest::canonicalTextRoundTrips() {
    Picker pick(1);
    for (int round = 0; round < 500; ++round) {
        const Json json = {{"choices", randomJson(pick, 4)}, {"data", randomJson(pick, 3)}, {"id", "a"}};
        const std::string text = canonicalText(json);
        const ParsedJson parsed = parseJson(text);
        QVERIFY2(!parsed.error, text.c_str());
        QCOMPARE(difference(parsed.value, json), "");
        QCOMPARE(parsed.value.at("data").dump(), json.at("data").dump());
        QCOMPARE(canonicalText(parsed.value), text);
    }
}

} // namespace befall::test
