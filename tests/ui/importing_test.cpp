#include "tests/ui/ui_tests.h"

#include <QClipboard>
#include <QGuiApplication>

namespace befall::test {
namespace {

/// Opens it on the Translate screen. `strings` are those of the language `tag`.
void openFerry(Editor& editor, const std::string& tag, const char* strings, const char* text = "The water is cold.") {
    Project project = projectOf(R"({"enums": [{"id": "bank", "values": ["north", "south"]}], "pools": [{"id": "main"}],
        "variables": [{"id": "n"}, {"id": "name", "type": "text"}, {"id": "side", "type": "bank"}]})",
                                {});
    project.put("events/a.json", {{"id", "a"}, {"pool", "main"}, {"title", "The ferry"}, {"text", text}});
    project.put("locales/" + tag + ".json", {{"strings", Json::parse(strings)}});
    editor.openNew(project);
    editor.click("tab translate");
}

void importFile(Editor& editor, const QString& path, const QString& summary) {
    editor.press(Qt::Key_I, Qt::ControlModifier);
    editor.fill("importPath", '"' + path + '"'); // as Windows copies it
    Editor::waitUntil("it is read", [&] { return editor.text("importSummary").contains(summary); });
}

/// Whether the start of its text is drawn to the right of the end.
bool runsLeft(QQuickItem& box) {
    const auto xOf = [&](int position) {
        QRectF place;
        QMetaObject::invokeMethod(&box, "positionToRectangle", Q_RETURN_ARG(QRectF, place), Q_ARG(int, position));
        return place.x();
    };
    return xOf(0) > xOf(box.property("length").toInt()) && xOf(0) > box.width() - 20;
}

} // namespace

void ImportingTest::conflictsArePickedRowByRow() {
    Editor editor("");
    openFerry(editor, "pl", R"({"a.title": {"text": "Prom"}, "a.text": {"text": "Zimna woda."}})");
    editor.click("exportStrings");
    editor.pick("format", "gettext");
    editor.click("writeStrings");
    const QString file = editor.root() + "/export/small_pl.po";
    writeFile(file, qs(readFile(file))
                        .replace("\"Prom\"", "\"Statek\"")
                        .replace("Zimna", "Lodowata")
                        .replace("msgctxt \"a.text", "# Colder?\nmsgctxt \"a.text")
                        .toStdString());
    editor.click("exportStrings");
    editor.fill("exportPath", "export/small_pl.po");
    editor.click("writeStrings");
    QCOMPARE(editor.text("writeStrings"), "Replace the file");
    editor.press(Qt::Key_Escape);
    editor.fill("translation", "Przeprawa");
    const auto texts = [&] {
        return editor.json("locales/pl.json", "/strings/a.title/text") +
               editor.json("locales/pl.json", "/strings/a.text/text");
    };

    importFile(editor, file, "To update: 1 · conflicts: 1");
    QCOMPARE(editor.text("change a.title/mine") + ' ' + editor.text("change a.title/theirs"), "Przeprawa Statek");
    QCOMPARE(editor.text("change a.text/comment"), "Colder?");
    editor.click("applyImport");
    QCOMPARE(texts(), R"("Przeprawa""Lodowata woda.")");
    QCOMPARE(editor.text("alternative"), "Statek");
    editor.click("useAlternative");
    QCOMPARE(editor.text("translation") + ' ' + editor.text("alternative"), "Statek Przeprawa");
    editor.click("dismissAlternative");
    QVERIFY(!editor.shows("alternative"));

    for (int step = 0; step < 3; ++step) editor.click("undo");
    importFile(editor, file, "conflicts: 1");
    editor.click("change a.title/theirs");
    editor.click("change a.text/mine");
    editor.click("applyImport");
    QCOMPARE(texts(), R"("Statek""Zimna woda.")");
    QCOMPARE(editor.text("alternative"), "Przeprawa");
}

void ImportingTest::columnsAreShownAndChanged() {
    Editor editor("");
    openFerry(editor, "pl", "{}");
    writeFile(editor.scratch("back.csv"), "No;Row;Agency;Remarks\n1;a.title;Prom;Or boat?\n");
    importFile(editor, editor.scratch("back.csv"), "No row names the columns");
    QCOMPARE(editor.item("role Row").property("label").toString(), "Key");
    editor.click("role Agency");
    editor.search("polski");
    Editor::waitUntil("it is read", [&] { return editor.text("importSummary").startsWith("To update: 1"); });
    QVERIFY(editor.text("importNote").contains("\"No\" is not read"));
    editor.pick("role No", "Ignore");
    editor.pick("role Remarks", "Note");
    Editor::waitUntil("it is read", [&] {
        return editor.shows("comment") && editor.text("importNote") == "A comment on a.title: Or boat?";
    });
    editor.click("applyImport");
    QCOMPARE(editor.text("translation") + ' ' + editor.text("bench/note"), "Prom Or boat?");
}

void ImportingTest::everyCharacterIsKept() {
    Editor editor("");
    openFerry(editor, "pl", R"({"a.title": {"text": "w\u00a0a\r\nb\u2028c"}})");
    const auto title = [&] {
        return qs(stringIn(editor.document().project().find("locales/pl.json")->entry("a.title"), "text"));
    };
    editor.type("!\u00a0");
    editor.press(Qt::Key_Return, Qt::ShiftModifier);
    QGuiApplication::clipboard()->setText("x\u00a0\u202f\u00ad");
    editor.press(Qt::Key_V, Qt::ControlModifier);
    const QString whole = "w\u00a0a\r\nb\u2028c!\u00a0\nx\u00a0\u202f\u00ad";
    QCOMPARE(title(), whole);
    editor.press(Qt::Key_A, Qt::ControlModifier);
    editor.press(Qt::Key_X, Qt::ControlModifier);
    QCOMPARE(title(), "");

    editor.click("tab events");
    editor.fill("textBox", "");
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(qs(stringIn(editor.document().project().json("events/a.json"), "text")), QString(whole).remove('\r'));
}

void ImportingTest::arabicRunsLeftAfterAnArgument() {
    Editor editor("");
    openFerry(editor, "ar", R"({"a.title": {"text": "{name} تسبح"}})");
    QVERIFY(runsLeft(editor.item("translation")));
    QVERIFY(editor.text("cardTitle").isRightToLeft());
    QVERIFY(editor.text("string a.title/translated").isRightToLeft());
    editor.fill("translation", "{n} صخور");
    QVERIFY(runsLeft(editor.item("translation")));
}

void ImportingTest::boxesShowTheirSourceAndTakeTheKeys() {
    Editor editor("");
    openFerry(editor, "de", "{}", "To the {side} for {n, plural, =0 {nothing} one {a coin} other {# coins}}");
    editor.click("string a.text");
    QCOMPARE(editor.text("form0/boxSource") + '|' + editor.text("form1/boxSource"),
             "To the {side} for nothing|To the {side} for a coin");
    editor.pick("split", "side");
    editor.type("Nach Norden");
    QCOMPARE(editor.text("form0/translation"), "Nach Norden");
}

void ImportingTest::replaceStartsInTheTranslation() {
    Editor editor("");
    openFerry(editor, "pl", R"({"a.title": {"text": "The prom"}})");
    editor.press(Qt::Key_H, Qt::ControlModifier);
    editor.type("The");
    editor.fill("replacement", "Ten");
    editor.click("replaceAll");
    QCOMPARE(editor.text("source") + ", " + editor.text("translation"), "The ferry, Ten prom");
    editor.click("tab events");
    editor.press(Qt::Key_H, Qt::ControlModifier);
    QVERIFY(editor.text("found").contains("2 texts"));
}

} // namespace befall::test
