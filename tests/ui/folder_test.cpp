#include "model/project/disk.h"
#include "tests/ui/ui_tests.h"

#include <QProcess>
#include <iostream>

namespace befall::test {
namespace {

const std::string captivesFile = "events/trade/buy_prisoners.json";

void changeOnDisk(const QString& root, const std::string& file, const char* field, const Json& value) {
    Json json = Json::parse(readFile(root + '/' + qs(file)));
    json[field] = value;
    writeFile(root + '/' + qs(file), File::fromJson(json)->bytes());
}

/// Leaves the branch `theirs` ready to be merged, with one field of the captives' event changed.
void prepareBranch(Editor& editor, const char* field, const Json& value) {
    const QString root = editor.root();
    editor.workspace().close();
    QVERIFY(git(root, {"init", "-b", "main"}));
    commitAll(root);
    QVERIFY(git(root, {"switch", "-c", "theirs"}));
    changeOnDisk(root, captivesFile, field, value);
    writeFile(root + "/events/comet.json", R"({"id": "comet", "text": "A comet.", "pool": "nature"})");
    commitAll(root);
    QVERIFY(git(root, {"switch", "main"}));
    editor.open(root);
}

bool areOpenFoldersHeld() { return QSysInfo::productType() == "windows"; }

void waitForReload(Editor& editor, const std::string& file, const std::string& pointer, const QString& json) {
    Editor::waitUntil("it is reloaded", [&] { return editor.json(file, pointer) == json; });
}

} // namespace

int beKilled(const QString& root) {
    Editor editor("");
    editor.open(root);
    editor.fill("titleBox", "Never saved");
    editor.press(Qt::Key_Escape);
    editor.press(Qt::Key_D, Qt::ControlModifier);
    Editor::waitUntil("the copy is kept", [&] {
        return std::ranges::any_of(snapshotOf(root + "/.befall"), [](const auto& file) {
            return file.first.endsWith(".json") && qs(file.second).contains("buy_prisoners_2");
        });
    });
    std::cout << "ready\n" << std::flush;
    QTest::qWait(60'000);
    return 1;
}

void FolderTest::unsavedWorkComesBackAfterAKill() {
    Editor editor;
    const QString root = editor.root();
    const auto before = projectFiles(root);
    editor.workspace().close();
    QProcess victim;
    victim.setEnvironment(QProcess::systemEnvironment() << "TMPDIR=" + editor.scratch(""));
    victim.start(QCoreApplication::applicationFilePath(), {"Victim", root});
    QVERIFY(victim.waitForReadyRead(60'000));

    // While it lives, it is a second editor, and its work is its own.
    editor.open(root);
    editor.click("workInBoth");
    QVERIFY(editor.text("caution").contains("another editor"));
    QVERIFY(!editor.shows("restore"));
    victim.kill();
    QVERIFY(victim.waitForFinished());
    Editor::waitUntil("it is seen to be gone", [&] { return !editor.shows("caution"); });
    QVERIFY(projectFiles(root) == before);

    editor.open(root);
    editor.press(Qt::Key_Escape);
    editor.open(root);
    editor.click("restore");
    QCOMPARE(editor.json(captivesFile, "/title"), R"("Never saved")");
    QCOMPARE(editor.json("events/trade/buy_prisoners_2.json", "/title"), R"("Never saved")");
    QVERIFY(projectFiles(root) == before);

    editor.press(Qt::Key_W, Qt::ControlModifier);
    editor.click("discard");
    editor.open(root);
    QVERIFY(!editor.shows("restore"));
}

void FolderTest::whatGitChangesIsReloadedAndNotUndone() {
    if (isGitExcused()) QSKIP("There is no git.");
    Editor editor;
    prepareBranch(editor, "chance", 7);
    editor.click("row Horse fair");
    editor.fill("titleBox", "Mine alone");
    editor.click("row Captives for sale");
    editor.fill("titleBox", "Saved, then dropped");
    editor.click("save");
    QVERIFY(git(editor.root(), {"checkout", "theirs", "--", qs(captivesFile), "events/comet.json"}));
    waitForReload(editor, captivesFile, "/chance", "7");
    QCOMPARE(editor.text("titleBox"), "Captives for sale");
    QVERIFY(editor.text("summary").contains("36 events") && !editor.document().isDirty());

    editor.click("undo");
    QCOMPARE(editor.text("titleBox"), "Horse fair");
    QVERIFY(!editor.item("undo").isEnabled());
    QCOMPARE(editor.json(captivesFile, "/chance"), "7");
    QCOMPARE(editor.json("events/comet.json", "/id"), R"("comet")");

    QVERIFY(git(editor.root(), {"rm", "-f", "events/comet.json"}));
    waitForReload(editor, "events/comet.json", "", "null");
}

void FolderTest::aClashAsks() {
    if (isGitExcused()) QSKIP("There is no git.");
    Editor editor;
    prepareBranch(editor, "chance", 7);
    const auto state = [&] { return editor.json(captivesFile, "/title") + editor.json(captivesFile, "/chance"); };
    editor.fill("titleBox", "Mine");
    QVERIFY(git(editor.root(), {"merge", "theirs"}));
    editor.click("keepBoth");
    QCOMPARE(state(), R"("Mine"7)");
    editor.click("undo");
    QCOMPARE(state(), R"("Captives for sale"7)");
    QVERIFY(!editor.document().isDirty());

    editor.click("redo");
    changeOnDisk(editor.root(), captivesFile, "title", "Theirs");
    editor.item("keepMine");
    QVERIFY(!editor.shows("keepBoth"));
    editor.click("keepMine");
    QCOMPARE(state(), R"("Mine"7)");
    changeOnDisk(editor.root(), captivesFile, "title", "Theirs again");
    editor.click("takeTheirs");
    QCOMPARE(state(), R"("Theirs again"7)");
    QVERIFY(!editor.document().isDirty());
}

void FolderTest::aSaveOverAnUnseenChangeAsks() {
    Editor editor;
    const QString file = editor.root() + '/' + qs(captivesFile);
    editor.fill("titleBox", "Mine");
    changeOnDisk(editor.root(), captivesFile, "title", "Theirs");
    QTest::keyClick(&editor.window(), Qt::Key_S, Qt::ControlModifier);
    editor.click("decideLater");
    QVERIFY(qs(readFile(file)).contains("Theirs"));
    editor.click("save");
    editor.click("keepMine");
    QVERIFY(qs(readFile(file)).contains("Mine"));
}

void FolderTest::mergeMarkersAreANamedProblem() {
    if (isGitExcused()) QSKIP("There is no git.");
    Editor editor;
    prepareBranch(editor, "title", "Theirs");
    editor.fill("titleBox", "Mine");
    editor.click("save");
    commitAll(editor.root());
    QVERIFY(!git(editor.root(), {"merge", "theirs"}));
    QVERIFY(editor.text("unreadable").contains("Line 3: The file holds an unfinished merge"));
    QVERIFY(git(editor.root(), {"checkout", "--theirs", qs(captivesFile)}));
    waitForReload(editor, captivesFile, "/title", R"("Theirs")");
    QCOMPARE(editor.problems(), "");
}

void FolderTest::twoBranchesMergeCleanly() {
    if (isGitExcused()) QSKIP("There is no git.");
    Editor editor;
    const QString root = editor.root();
    QVERIFY(git(root, {"init", "-b", "main"}));
    commitAll(root);
    for (const QString title : {"Eclipse", "Flood"}) {
        QVERIFY(git(root, {"switch", "-c", title, "main"}));
        editor.open(root);
        editor.press(Qt::Key_N, Qt::ControlModifier);
        editor.click("option Yes or no");
        editor.type(title);
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_Down, Qt::ControlModifier);
        editor.click("save");
        commitAll(root);
    }
    QVERIFY(git(root, {"merge", "Eclipse", "-m", "Both"}));
    waitForReload(editor, "events/trade/eclipse.json", "/title", R"("Eclipse")");
    QCOMPARE(editor.json("events/trade/flood.json", "/title"), R"("Flood")");
    QCOMPARE(editor.problems(), "");
    // The editor's own folder is none of git's business.
    QVERIFY(!git(root, {"ls-files", "--error-unmatch", ".befall"}));
}

void FolderTest::aDeletedFolderIsToldAndWrittenWhole() {
    if (areOpenFoldersHeld()) QSKIP("Windows keeps a folder in its place while the editor has a file open in it");
    Editor editor;
    const QString root = editor.root();
    editor.fill("titleBox", "Mine");
    QVERIFY(QDir(root).removeRecursively());
    QTest::keyClick(&editor.window(), Qt::Key_S, Qt::ControlModifier);
    editor.click("leaveMissing");
    QVERIFY(editor.text("summary").endsWith("the folder is gone · not saved"));
    editor.fill("titleBox", "Still mine");
    editor.click("save");
    QVERIFY(!QFile::exists(root));
    editor.click("saveAgain");
    QVERIFY(editor.text("summary").endsWith("% · saved") && !editor.shows("saveAgain"));
    QVERIFY(changedFiles(openProject(root).value(), editor.document().project()).empty());
    QCOMPARE(editor.json(captivesFile, "/title"), R"("Still mine")");
}

void FolderTest::aRenamedFolderIsFollowed() {
    if (areOpenFoldersHeld()) QSKIP("Windows keeps a folder in its place while the editor has a file open in it");
    Editor editor;
    const QString root = editor.root();
    const QString moved = editor.scratch("moved");
    QVERIFY(QDir().rename(root, moved));
    editor.item("findFolder");
    QVERIFY(editor.document().isDirty());
    QVERIFY(QDir().rename(moved, root));
    Editor::waitUntil("it is seen to be back", [&] { return !editor.shows("findFolder"); });
    QVERIFY(!editor.document().isDirty());

    editor.fill("titleBox", "Mine");
    QVERIFY(QDir().rename(root, moved));
    editor.item("findFolder");
    QVERIFY(editor.workspace().followFolder(moved));
    editor.click("save");
    QVERIFY(qs(readFile(moved + '/' + qs(captivesFile))).contains("Mine"));
    QCOMPARE(editor.problems(), "");

    // An older copy does not replace what the editor holds.
    writeFile(moved + "/older.json", qs(readFile(moved + '/' + qs(captivesFile))).replace("Mine", "Old").toStdString());
    QVERIFY(QDir().rename(moved, root) && QFile::remove(root + '/' + qs(captivesFile)));
    QVERIFY(QFile::rename(root + "/older.json", root + '/' + qs(captivesFile)));
    editor.item("findFolder");
    QVERIFY(editor.workspace().followFolder(root));
    editor.item("keepMine");
    QVERIFY(editor.text("summary").endsWith("not saved"));
    editor.click("keepMine");
    editor.click("save");
    QVERIFY(qs(readFile(root + '/' + qs(captivesFile))).contains("Mine"));
}

void FolderTest::saveAsTakesThePicturesAlong() {
    Editor editor;
    const QString root = editor.root();
    const auto before = projectFiles(root);
    editor.fill("titleBox", "Mine");
    editor.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    editor.type(QDir(root).dirName());
    editor.press(Qt::Key_Return);
    editor.click("dismiss");
    editor.fill("projectName", "Second");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.root(), QDir::cleanPath(root + "/../Second"));
    QVERIFY(!editor.document().isDirty() && projectFiles(root) == before);
    QCOMPARE(projectFiles(editor.root()).size(), before.size());
    editor.click("undo");
    editor.click("save");
    QCOMPARE(readFile(editor.root() + '/' + qs(captivesFile)), readFile(root + '/' + qs(captivesFile)));
}

void FolderTest::anUnfinishedSaveCanBeTriedAgain() {
    Editor editor;
    const QString root = editor.root();
    const QString obstacle = root + "/events/omens";
    writeFile(obstacle, "a file where the folder must go");
    editor.document().apply(
        "Add", {}, [](Document::Draft& draft) { draft.project.put("events/omens/comet.json", {{"id", "comet"}}); });
    editor.click("save");
    editor.click("dismiss");
    QVERIFY(editor.item("save").isEnabled());
    editor.open(root);
    QVERIFY(QFile::remove(obstacle));
    editor.click("save");
    QVERIFY(QFile::exists(obstacle + "/comet.json") && !editor.item("save").isEnabled());
}

void FolderTest::aPathMayBeQuotedAndItsDialogStartsNearIt() {
    Editor editor;
    const QString inside = editor.scratch("My games");
    editor.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    editor.fill("projectName", "Second");
    editor.fill("projectFolder", '"' + QDir::toNativeSeparators(inside) + "\" ");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.root(), inside + "/Second");
    QCOMPARE(editor.workspace().folderAbove("events/none/yet.csv"), QUrl::fromLocalFile(inside + "/Second/events"));
    QCOMPARE(Workspace::movedInto(QUrl::fromLocalFile(inside), "\"export/a b.csv\""),
             QDir::toNativeSeparators(inside + "/a b.csv"));
}

} // namespace befall::test
