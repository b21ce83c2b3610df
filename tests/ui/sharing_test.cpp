#include "model/compile/export.h"
#include "model/publish/playtest.h"
#include "tests/ui/ui_tests.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProcess>

namespace befall::test {
namespace {

const std::string locustsFile = "events/nature/locusts.json";

void runGitIn(const QString& root, const QStringList& arguments) {
    QProcess git;
    git.start("git", QStringList{"-C", root, "-c", "user.name=Test", "-c", "user.email=test@example.org"} + arguments);
    if (!git.waitForFinished() || git.exitCode() != 0)
        throw std::runtime_error(git.readAllStandardError().toStdString());
}

void share(Editor& editor, const QString& how) {
    editor.click("share");
    editor.click("item " + how);
}

} // namespace

void SharingTest::aChangeIsShownAndTakenBack() {
    if (isGitExcused()) QSKIP("There is no git.");
    Editor editor;
    for (const QStringList& command : {QStringList{"init", "-q"}, {"add", "-A"}, {"commit", "-qm", "First"}})
        runGitIn(editor.root(), command);
    editor.openEvent("Locusts");
    editor.fill("chanceBox", "38");
    editor.click("showChanges");
    QCOMPARE(editor.text("change Locusts chance"), "Locusts: chance 50% → 38%");
    editor.click("save");
    Editor::waitUntil("the list is empty", [&] { return !editor.shows("change Locusts chance"); });
    editor.click("setUpMerging");
    QVERIFY(qs(readFile(editor.root() + "/.gitattributes")).contains("/locales/**/*.json merge=befall"));
    editor.pick("version", "The last commit");
    editor.item("change Locusts chance");
    editor.click("compareForecast");
    const Comparison& shown = editor.forecastController().shown();
    QVERIFY(shown.before);
    QCOMPARE(shown.before->plan.rules->findNode("locusts")->chance->expr.value, 50);
    editor.click("change Locusts chance/revert");
    QCOMPARE(editor.json(locustsFile, "/chance"), "50");

    editor.click("save");
    const QString path = editor.root() + '/' + qs(locustsFile);
    writeFile(path, qs(readFile(path)).replace("\"chance\": 50", "\"chance\": 7").toStdString());
    Editor::waitUntil("it is reloaded", [&] { return editor.text("news") == "Reloaded. Locusts: chance 50% → 7%"; });
}

void SharingTest::aTeamsOwnSheetComesIn() {
    Editor editor;
    writeFile(
        editor.scratch("ours.csv"),
        "Our events;;;\nWhat;Story;Needs;Effects\nHail;It falls.;Money > 40;Food -50\nComet;It shines.;;Dread +2\n"
        "Fog;It lies.;not Lamp broken;Lamp broken = yes\n");
    share(editor, "Import a spreadsheet…");
    editor.fill("eventsPath", editor.scratch("ours.csv"));
    QVERIFY(!editor.item("applyEvents").isEnabled());
    editor.click("column What");
    const QPoint over = editor.at("option Title");
    QWheelEvent wheel(over, editor.window().mapToGlobal(over), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&editor.window(), &wheel);
    Editor::waitUntil("the wheel scrolls",
                      [&] { return !editor.shows("option Title") || editor.at("option Title") != over; });
    editor.press(Qt::Key_Escape);
    editor.press(Qt::Key_F1);
    QCOMPARE(editor.item("helpPage").property("value"), "spreadsheets.md");
    editor.click("closeHelp");
    for (const auto& [heading, role] : {std::pair{"What", "Title"}, {"Story", "Text"}, {"Needs", "Conditions"}}) {
        editor.click(QString("column ") + heading);
        editor.search(role);
    }
    editor.item("change Hail event added");
    editor.click("addVariable Dread");
    QVERIFY(editor.text("eventsNote").contains("dread", Qt::CaseInsensitive));
    QVERIFY(editor.text("eventsSummary").endsWith("drafts to correct: 1"));
    editor.click("addVariable Dread");
    Editor::waitUntil("it is read", [&] { return editor.item("applyEvents").isEnabled(); });
    editor.click("applyEvents");
    QCOMPARE(editor.json("events/hail.json", "/when"), R"(["stock.money > 40"])");
    QCOMPARE(editor.json("events/fog.json", "/when"), R"(["not lamp_broken"])");
    QCOMPARE(editor.json("events/comet.json", "/effects"), R"(["dread += 2"])");
    QVERIFY2(!editor.problems().contains("error"), qPrintable(editor.problems()));
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());
}

void SharingTest::rowsGoToASpreadsheetAndBack() {
    Editor editor;
    editor.openEvent("Locusts");
    editor.click("view table");
    editor.click("showWords");
    QVERIFY2(editor.text("line Locusts/when").startsWith("Spring"), qPrintable(editor.text("line Locusts/when")));
    editor.click("line Locusts", 0.1);
    editor.press(Qt::Key_C, Qt::ControlModifier);
    QString rows = QGuiApplication::clipboard()->text();
    QVERIFY2(rows.startsWith("path\tsort\tgroup\ttitle"), qPrintable(rows));
    QGuiApplication::clipboard()->setText(rows.replace("\t50\t", "\t12,5 %\t"));
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(editor.text("change Locusts chance"), "Locusts: chance 50% → 12.5%");
    editor.click("applyEvents");
    QCOMPARE(editor.json(locustsFile, "/chance"), "12.5");
}

void SharingTest::aRecordingAndASaveOpenInThePreview() {
    Editor editor;
    editor.click("answer yes");
    editor.press(Qt::Key_F5);
    editor.settle();
    const World played = *editor.preview().world();
    editor.pick("scenario", "Save as a recording…");
    editor.click("takeRecording");
    const QString file = editor.root() + "/export/preview.recording.json";
    const std::string recording = readFile(file);
    writeFile(file,
              qs(recording)
                  .replace(R"("notes": [])", R"("notes": [{"path": "locusts", "turn": 2, "text": "<b>Too harsh"}])")
                  .toStdString());
    writeFile(editor.scratch("game.save"), saveWorld(played).dump());
    writeFile(editor.scratch("other.json"), "{}");
    const auto openFile = [&](const QString& path) {
        share(editor, "Open a recording…");
        editor.fill("recordingPath", path);
        editor.click("takeRecording");
        editor.settle();
    };
    for (const QString& path : {file, file, editor.scratch("game.save")}) {
        editor.click("restart");
        openFile(path);
        QCOMPARE(hashWorld(*editor.preview().world()), hashWorld(played));
    }
    editor.press(Qt::Key_F5);
    QCOMPARE(editor.preview().turn(), played.state().turn() + 1);
    const std::vector<Thread>& threads = editor.document().events().threads();
    QCOMPARE(threads.size(), 1U);
    QCOMPARE(qs(threads[0].card.file + ' ' + threads[0].comments[0].text),
             qs(locustsFile) + " In turn 2: <b>Too harsh");
    editor.document().apply("Richer", {}, [](Document::Draft& draft) {
        appendItem(draft.project, {"scenarios/first_years.json", "/setup"}, "stock.fur += 500");
    });
    openFile(file);
    QVERIFY2(editor.text("news").contains("ends otherwise: Fur was"), qPrintable(editor.text("news")));
    World foreign(rulesOf(exampleProject("court")), Start());
    writeFile(editor.scratch("court.save"), saveWorld(foreign).dump());
    openFile(editor.scratch("court.save"));
    QVERIFY(editor.text("recordingTrouble").contains("another project"));
    editor.press(Qt::Key_Escape);
    openFile(editor.scratch("other.json"));
    QCOMPARE(editor.text("recordingTrouble"), "This is neither a recording nor a save.");
}

void SharingTest::aPlaytestIsWrittenOrItsLackIsTold() {
    Editor editor;
    share(editor, "Play-test page…");
    if (!playtestShell()) {
        QVERIFY(editor.text("shareTrouble").contains("./dev web"));
        return;
    }
    editor.click("writeShared");
    Editor::waitUntil("it is written", [&] { return !editor.shows("writeShared"); });
    QVERIFY(readFile(editor.root() + "/export/playtest.html").find("Locusts") != std::string::npos);
}

void SharingTest::aScriptAndASheetAreWritten() {
    Editor editor;
    share(editor, "Readable script…");
    editor.pick("shareLanguage", "Українська");
    editor.pick("shareFormat", "Markdown");
    editor.click("writeShared");
    Editor::waitUntil("it is written", [&] { return !editor.shows("writeShared"); });
    QVERIFY(qs(readFile(editor.root() + "/export/script.md")).contains("Сарана"));
    share(editor, "Export a spreadsheet…");
    editor.fill("sharedPath", editor.root() + "/events/all.txt");
    editor.click("writeShared");
    QVERIFY(editor.text("shareTrouble").contains(".xlsx"));
    editor.fill("sharedPath", editor.scratch("all.xlsx"));
    editor.click("writeShared");
    Editor::waitUntil("it is written", [&] { return !editor.shows("writeShared"); });
    QVERIFY(readFile(editor.scratch("all.xlsx")).starts_with("PK"));
}

void SharingTest::aCommentIsAnsweredFoundAndDone() {
    Editor editor;
    const auto pack = [&] { return buildPack(editor.document().compiled(), true).value_or(Pack()).bytes; };
    const std::string before = pack();
    editor.openEvent("Locusts");
    editor.fill("newComment", "Too <b>grim</b>?");
    editor.press(Qt::Key_Return);
    editor.fill("comments/reply", "It is meant to be");
    editor.press(Qt::Key_Return);
    QVERIFY(editor.shows("row Locusts/commentMark") && editor.shows("card Locusts/commentMark"));
    QVERIFY(!before.empty() && pack() == before);
    QCOMPARE(editor.document().project().filesIn("comments").size(), 2U);

    editor.fill("id/idBox", "swarm");
    editor.press(Qt::Key_Return);
    editor.click("save");
    editor.open(editor.root());
    editor.press(Qt::Key_F, Qt::ControlModifier);
    editor.type("meant");
    QVERIFY(editor.shows("row Locusts") && !editor.shows("row Wolves"));
    editor.press(Qt::Key_H, Qt::ControlModifier);
    editor.type("is meant");
    QCOMPARE(editor.text("hit0"), "It is meant to be");
    QVERIFY(!editor.shows("hit0/replace"));

    editor.click("openComments");
    editor.click("allComments/place");
    QCOMPARE(editor.document().focus().node.file, "events/nature/swarm.json");
    editor.click("allComments/done");
    QVERIFY(!editor.shows("row Locusts/commentMark") && !editor.shows("openComments"));

    editor.click("tab translate");
    editor.fill("newComment", "Who speaks?");
    editor.press(Qt::Key_Return);
    const Thread& thread = editor.document().events().threads().back();
    QCOMPARE(thread.language, "uk");
    QVERIFY(thread.place == editor.document().focus().text && editor.shows("commentMark"));
}

} // namespace befall::test
