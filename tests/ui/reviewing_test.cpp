#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

const std::string polish = "locales/pl.json";

/// Three events with one title, of which the first is translated.
Project threeMills(const char* head = R"({"pools": [{"id": "main"}]})", const std::string& locale = polish) {
    Project project = projectOf(
        head, {R"({"id": "a", "pool": "main", "title": "The mill", "text": "The old mill burns down tonight."})",
               R"({"id": "b", "pool": "main", "title": "The mill", "text": "The new mill burns down tonight."})",
               R"({"id": "c", "pool": "main", "title": "The mill"})"});
    project.put(locale, {{"strings", {{"a.title", {{"text", "Młyn"}}}, {"a.text", {{"text", "Stary młyn płonie."}}}}}});
    return project;
}

void openToTranslate(Editor& editor, const Project& project) {
    editor.openNew(project);
    editor.click("tab translate");
}

} // namespace

void ReviewingTest::repetitionsAreFilledInAndKeptAlike() {
    Editor editor("");
    openToTranslate(editor, threeMills());
    QCOMPARE(editor.text("repetitions"), "2 more strings with this source to do.");
    editor.press(Qt::Key_R, Qt::ControlModifier);
    QCOMPARE(editor.text("toDo") + editor.text("string c.title/translated"), "To do 1Młyn");
    QVERIFY(!editor.shows("repetitions"));

    editor.type("ek");
    QVERIFY(editor.text("problem").contains("another translation"));
    editor.click("dismissCheck");
    editor.type("It is small");
    editor.press(Qt::Key_Return);
    QVERIFY(editor.text("dismissedProblem").startsWith("Dismissed: It is small"));
    QCOMPARE(editor.text("checks"), "Checks 0");
    editor.click("dismissCheck");
    QCOMPARE(editor.text("checks"), "Checks 1");
    editor.click("fillRepetitions");
    QCOMPARE(editor.text("checks") + editor.text("string b.title/translated"), "Checks 0Młynek");

    editor.pick("languageMenu", "Pre-fill from similar translations…");
    Editor::waitUntil("it is read", [&] { return editor.text("importSummary") == "Drafts to make: 1"; });
    editor.click("applyImport");
    QCOMPARE(editor.text("string b.text/state") + editor.text("string b.text/translated"), "DraftStary młyn płonie.");
}

void ReviewingTest::aLanguageIsReviewedByKeys() {
    Editor editor("");
    openToTranslate(editor, threeMills());
    editor.click("unreviewed");
    QCOMPARE(editor.text("unreviewed") + editor.text("reviewProgress"), "To review 20% reviewed");
    QVERIFY(!editor.shows("string b.title"));
    editor.press(Qt::Key_F4);
    editor.type("A windmill");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.text("key") + editor.text("string a.title/state") + editor.text("openComments"),
             "a.textDraft1 comment");
    editor.press(Qt::Key_F3);
    QCOMPARE(editor.text("unreviewed") + editor.text("reviewProgress"), "To review 020% reviewed");

    editor.click("toDo");
    QCOMPARE(editor.text("sentBack"), "Sent back: A windmill");
    editor.fill("translation", "Wiatrak");
    editor.click("approve");
    QVERIFY(!editor.shows("openComments"));
    QCOMPARE(editor.json(polish, "/strings/a.title/state"), R"("reviewed")");

    editor.fill("bench/newComment", "Wind or water?");
    editor.press(Qt::Key_Return);
    editor.click("tab events");
    editor.press(Qt::Key_F8, Qt::ShiftModifier);
    editor.click("comment Wind or water?/place");
    editor.press(Qt::Key_F8, Qt::ShiftModifier);
    editor.item("comments/comment Wind or water?");
    QCOMPARE(editor.document().focus().node.file, "events/b.json");
}

void ReviewingTest::earlierWordingsComeFromGit() {
    if (isGitExcused()) QSKIP("There is no git.");
    Editor editor("");
    openToTranslate(editor, threeMills());
    editor.click("earlierWordings");
    Editor::waitUntil("it is looked up", [&] { return editor.text("wordingsNews").contains("not kept in git"); });
    QVERIFY(git(editor.root(), {"init", "-b", "main"}));
    for (const char* wording : {"Młynek", "Wiatrak", "Młyn wodny"}) {
        commitAll(editor.root());
        editor.fill("translation", wording);
        editor.press(Qt::Key_S, Qt::ControlModifier);
    }
    editor.click("earlierWordings");
    Editor::waitUntil("it is looked up", [&] { return editor.shows("wording"); });
    QStringList wordings;
    for (const QQuickItem* item : editor.items())
        if (item->objectName() == "wording") wordings.append(item->property("text").toString());
    wordings.sort();
    QCOMPARE(wordings.join(' '), "Młyn Młynek Wiatrak");
    QVERIFY(editor.text("wordingOrigin").endsWith("Work"));
    editor.click("useWording");
    QCOMPARE(editor.text("translation"), "Wiatrak");
}

void ReviewingTest::theTranslationIsSpelledAndAGlossaryTravels() {
    Editor editor("");
    const std::string english = "locales/en.json";
    openToTranslate(
        editor, threeMills(R"({"language": "de", "variables": [{"id": "xqzv"}], "pools": [{"id": "main"}]})", english));
    QVERIFY(!editor.shows("bench/spellingAdvice"));
    editor.fill("translation", "Otaman {xqzv} setlement");
    editor.press(Qt::Key_Return, Qt::AltModifier);
    editor.click("option settlement");
    editor.press(Qt::Key_Home);
    editor.press(Qt::Key_Return, Qt::AltModifier);
    editor.click("option Add “Otaman” to the word list");
    QCOMPARE(editor.json(english, "/spelling") + editor.text("translation"), R"(["Otaman"]Otaman {xqzv} settlement)");
    for (const int steps : {0, 9}) {
        for (int i = 0; i < steps; ++i) editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Return, Qt::AltModifier);
        QVERIFY(editor.item("translation").hasActiveFocus());
    }
    QVERIFY(!editor.problems().contains("locales/"));

    writeFile(editor.root() + "/terms.csv", "de,en\nMühle,mill\n");
    editor.click("importStrings");
    editor.type("terms.csv");
    editor.pick("importUse", "As a glossary");
    Editor::waitUntil("it is read", [&] { return editor.text("importSummary").startsWith("To update: 1"); });
    editor.click("applyImport");
    editor.click("exportStrings");
    editor.pick("exportGroup", "Only the glossary");
    editor.pick("format", "Spreadsheet");
    const QString path = editor.text("exportPath");
    editor.click("writeStrings");
    QVERIFY(qs(readFile(editor.root() + '/' + path)).endsWith("glossary term,en\r\nMühle,mill\r\n"));
}

void ReviewingTest::aTranslatorChangesNothingElse() {
    Editor editor("");
    editor.click("asTranslator");
    editor.openNew(threeMills());
    QVERIFY(editor.shows("translatorsMode") && !editor.shows("tab events") && !editor.shows("export"));
    for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_N}) editor.press(key, Qt::ControlModifier);
    editor.type("y");
    editor.fill("bench/newComment", "Which mill?");
    editor.press(Qt::Key_Return);
    editor.document().apply("Edit", {},
                            [](Document::Draft& draft) { setValue(draft.project, {"events/a.json", "/title"}, "X"); });
    editor.click("dismiss");
    QStringList changed;
    for (const std::string& path : editor.document().unsavedFiles()) changed.append(qs(path).section('/', 0, 0));
    QCOMPARE(changed.join(' ') + editor.text("translation"), "comments localesMłyny");

    editor.click("string c.title");
    editor.click("openComments");
    editor.click("comment Which mill?/place");
    QCOMPARE(editor.text("key"), "a.title");
    editor.press(Qt::Key_S, Qt::ControlModifier);
    const QString root = editor.root();
    editor.press(Qt::Key_W, Qt::ControlModifier);
    editor.click("asTranslator");
    editor.open(root);
    QVERIFY(editor.shows("tab events") && !editor.shows("translatorsMode"));
}

void ReviewingTest::theCardShowsAnyCharacter() {
    Editor editor("court");
    editor.click("tab translate");
    editor.fill("stringFilter", "bridge.pay.built.text");
    editor.press(Qt::Key_Return);
    editor.pick("sample guest", "Edmund");
    const QString his = editor.text("cardText");
    editor.pick("sample guest", "Maud");
    const QString hers = editor.text("cardText");
    QVERIFY2(his.contains("Едмунд") && his.contains("принц", Qt::CaseInsensitive), qPrintable(his));
    QVERIFY2(hers.contains("Мод") && hers.contains("королев", Qt::CaseInsensitive), qPrintable(hers));
}

} // namespace befall::test
