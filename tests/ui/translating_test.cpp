#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

void goToString(Editor& editor, const QString& words) {
    editor.press(Qt::Key_F, Qt::ControlModifier);
    editor.type(words);
    editor.press(Qt::Key_Return);
}

void addLanguage(Editor& editor, const QString& name) {
    editor.press(Qt::Key_L, Qt::ControlModifier);
    editor.search(name);
}

} // namespace

void TranslatingTest::polishIsAddedByKeyboard() {
    Editor editor;
    addLanguage(editor, "Polish");
    QCOMPARE(editor.text("progress"), "0%");
    goToString(editor, "buy_prisoners");
    editor.type("Jeńcy");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.text("key"), "buy_prisoners.text");
    QCOMPARE(editor.text("form1/case") + ' ' + editor.text("form1/numbers"), "few 2, 3, 4, 22");
    editor.type("Chce {price} monetę");
    QCOMPARE(editor.text("cardTitle") + ' ' + editor.text("cardText"), "Jeńcy Chce 1 monetę");
    QVERIFY(editor.text("problem").contains("few, many"));
    for (const QString ending : {"y", ""}) {
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Backspace);
        editor.type(ending);
    }
    editor.fill("sample", "22");
    QCOMPARE(editor.text("cardText"), "Chce 22 monety");
    QVERIFY(!editor.shows("problem"));
    editor.press(Qt::Key_Return, Qt::ControlModifier);
    QCOMPARE(
        editor.json("locales/pl.json", "/strings/buy_prisoners.text/text"),
        R"("{price, plural, one {Chce {price} monetę} few {Chce {price} monety} many {Chce {price} monet} other {Chce {price} monet}}")");
    editor.press(Qt::Key_Up, Qt::AltModifier);
    QCOMPARE(editor.text("form1/translation"), "Chce {price} monety");

    editor.press(Qt::Key_F, Qt::ControlModifier);
    editor.press(Qt::Key_Escape);
    editor.click("toDo");
    for (int left = 100; left > 0 && editor.text("progress") != "10%"; --left) {
        editor.press(Qt::Key_Space, Qt::ControlModifier);
        editor.press(Qt::Key_Return, Qt::ControlModifier);
    }
    QCOMPARE(editor.text("progress"), "10%");
    editor.pick("languageMenu", "Remove this language");
    QVERIFY(!editor.document().isDirty());
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(editor.text("progress"), "10%");
}

void TranslatingTest::aDesignersEditsAreFound() {
    Editor editor;
    editor.fill("titleBox", "Captives on sale");
    editor.click("card Meet him");
    editor.fill("labelBox", "Meet him!");
    editor.click("typoOnly");
    QVERIFY(!editor.shows("typoOnly"));
    editor.click("tab translate");
    editor.click("outdated");
    QCOMPARE(editor.text("outdated"), "Outdated 1");
    QCOMPARE(editor.text("key"), "buy_prisoners.title");
    QCOMPARE(editor.text("source"), "Captives foron sale");
    editor.type("!");
    QCOMPARE(editor.text("outdated"), "Outdated 1");
    editor.click("done");
    QCOMPARE(editor.text("toDo"), "To do 0");
    QCOMPARE(editor.text("source"), "Captives on sale");
    for (int i = 0; i < 5; ++i) editor.click("undo");
    QVERIFY(!editor.document().isDirty());

    editor.pick("previewLanguage", "Pseudo-language");
    QVERIFY(editor.text("offerText").startsWith("[Å ţřàďéř"));
}

void TranslatingTest::checksAndAidsShow() {
    Editor editor;
    addLanguage(editor, "German");
    goToString(editor, "buy_prisoners.title");
    editor.type("30 Gefangene");
    QVERIFY(editor.text("problem").contains("30 in the translation"));
    editor.fill("stringFilter", "gefang");
    QVERIFY(editor.shows("string buy_prisoners.title") && !editor.shows("string buy_prisoners.text"));
    editor.pick("reference", "Українська");
    QVERIFY(editor.text("referenceText").contains("ранці"));
    editor.click("glossaryAdd");
    editor.type("sale");
    editor.press(Qt::Key_Return);
    editor.type("Verkauf");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.text("checks"), "Checks 2");
    editor.fill("bench/note", "Ask");
    QCOMPARE(editor.json("locales/de.json", "/strings/buy_prisoners.title/note"), R"("Ask")");

    editor.click("tab events");
    editor.press(Qt::Key_N, Qt::ControlModifier);
    editor.press(Qt::Key_Return);
    editor.type("Horses for sale");
    editor.fill("textBox", "Neigh."); // so that only the translation has problems
    editor.click("status");
    editor.click("problemRow");
    QCOMPARE(editor.text("key"), "buy_prisoners.title");
    editor.click("status");
    goToString(editor, "horses_for_sale");
    editor.click("similar");
    QCOMPARE(editor.text("translation"), "30 Gefangene");
    QCOMPARE(editor.text("bench/state"), "Draft");
}

void TranslatingTest::aSelectIsAddedAndArabicRunsLeft() {
    Editor editor("");
    const Project project =
        projectOf(R"({"max_length": {"text": 9}, "enums": [{"id": "sex", "values": ["male", "female"]}],
        "kinds": [{"id": "person", "variables": [{"id": "sex", "type": "sex", "label": "Sex", "external": true}]}], "pools": [{"id": "main"}]})",
                  {R"({"id": "a", "pool": "main", "cast": [{"id": "hero", "kind": "person"}], "text": "Came"})"});
    editor.openNew(project);
    addLanguage(editor, "Arabic");
    editor.type("جاء");
    QCOMPARE(editor.item("translation").property("effectiveHorizontalAlignment").toInt(), Qt::AlignRight);
    editor.pick("split", "hero_sex");
    editor.fill("form1/translation", "");
    editor.press(Qt::Key_Down, Qt::AltModifier);
    editor.press(Qt::Key_Up, Qt::AltModifier);
    QCOMPARE(editor.text("form1/case") + editor.text("bench/state"), "femaleCheck");
    editor.fill("form1/translation", "جاءت");
    QCOMPARE(editor.text("cardText") + editor.text("length"), "جاءت4 / 9");
    editor.click("whole");
    QCOMPARE(editor.text("translation"), "{hero_sex, select, male {جاء} female {جاءت} other {جاء}}");
    QCOMPARE(editor.problems(), "");
}

void TranslatingTest::aNameIsDeclinedOnceAndUsedInASentence() {
    Editor editor("");
    editor.openNew(projectOf(
        R"({"format": 2, "variables": [{"id": "host", "type": "text", "start": "Mark", "translated": true}], "pools": [{"id": "main"}]})",
        {R"({"id": "a", "pool": "main", "text": "Thanks to {host}"})",
         R"({"id": "b", "pool": "main", "text": "Thanks to {host}"})"}));
    addLanguage(editor, "Polish");
    editor.press(Qt::Key_Down, Qt::AltModifier);
    editor.press(Qt::Key_Down, Qt::AltModifier);
    editor.type("Marek");
    editor.click("addForm");
    editor.search("dative");
    editor.type("Markowi");
    editor.click("addTrait");
    editor.search("gender");
    editor.click("trait gender/value");
    editor.search("male");
    editor.press(Qt::Key_Up, Qt::AltModifier);
    editor.type("Dzięki {ho");
    editor.click("option host");
    editor.click("option dative");
    QCOMPARE(editor.text("translation"), "Dzięki {host, form, dative}");
    QCOMPARE(editor.text("cardText"), "Dzięki Markowi");
    editor.pick("split", "host_gender");
    QCOMPARE(editor.text("form0/case") + editor.text("cardText"), "maleDzięki Markowi");
    QVERIFY(editor.text("problem").contains("same words"));

    editor.click("exportStrings");
    QCOMPARE(editor.text("quote"), "Words: 2 new, 0 changed, 0 in drafts, 1 done, and 2 in repetitions.");
    editor.pick("format", "gettext");
    editor.click("onlyToDo");
    editor.fill("exportPath", "todo.po");
    editor.click("writeStrings");
    const QString sent = qs(readFile(editor.root() + "/todo.po"));
    QVERIFY2(sent.contains("a.text") && !sent.contains("b.text") && !sent.contains("name:Mark"), qPrintable(sent));
}

void TranslatingTest::filesGoOutAndComeIn() {
    Editor editor;
    editor.click("tab translate");
    editor.click("exportStrings");
    editor.pick("format", "gettext");
    editor.click("writeStrings");
    const QString file = editor.root() + "/export/sloboda_uk.po";
    writeFile(file, qs(readFile(file)).replace("msgstr \"Бранці", "msgstr \"Полонені").toStdString() +
                        "\nmsgid \"gone\"\nmsgstr \"x\"\n");
    editor.click("importStrings");
    editor.type("export/sloboda_uk.po");
    Editor::waitUntil("it is read", [&] { return editor.text("importSummary").endsWith("unmatched: 1"); });
    QVERIFY(!editor.document().isDirty());
    editor.click("applyImport");
    QVERIFY(editor.json("locales/uk.json", "/strings/buy_prisoners.title").contains("Полонені"));
    editor.click("stringFilter");
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!editor.document().isDirty());
}

void TranslatingTest::aHiddenScreenTakesNoKeys() {
    Editor editor;
    const FilePtr event = editor.document().project().find("events/trade/buy_prisoners.json");
    editor.click("titleBox");
    addLanguage(editor, "nonsense words");
    editor.click("dismiss");
    QCOMPARE(editor.text("key").isEmpty(), false);
    editor.type("abc");
    QCOMPARE(editor.document().project().find("events/trade/buy_prisoners.json"), event);
    addLanguage(editor, "polski");
    QVERIFY(editor.document().project().find("locales/pl.json"));
}

} // namespace befall::test
