#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

const std::string tollFile = "events/toll.json";

void openToll(Editor& editor, const std::string& text) {
    Project project =
        projectOf(R"({"format": 2, "enums": [{"id": "sex", "values": ["male", "female"]}], "pools": [{"id": "main"}],
        "variables": [{"id": "gold", "label": "Gold"}, {"id": "goats", "label": "Goats"}, {"id": "guard", "type": "sex"},
                      {"id": "stock.hay"}]})",
                  {R"({"id": "toll", "title": "Toll", "pool": "main"})"});
    if (!text.empty()) setValue(project, {tollFile, "/text"}, text);
    editor.openNew(project);
    editor.press(Qt::Key_4, Qt::AltModifier);
    editor.item("script/heading");
}

/// In the list that is open.
void takeOption(Editor& editor, const QString& words) {
    editor.settle();
    editor.type(words);
    editor.press(Qt::Key_Return);
    editor.settle();
}

QString textOf(Editor& editor) { return qs(stringIn(editor.document().project().json(tollFile), "text")); }

} // namespace

void WritingTest::aBranchingEventIsWrittenByKeyboard() {
    Editor editor("");
    openToll(editor, "");
    editor.press(Qt::Key_Return);
    editor.type("Pay {");
    takeOption(editor, "many");
    takeOption(editor, "gold");
    takeOption(editor, "coin");
    takeOption(editor, "coins");
    editor.type(", says {");
    takeOption(editor, "she");
    takeOption(editor, "guard");
    editor.press(Qt::Key_Escape);
    editor.settle();
    for (const QString words : {" ", "now"}) {
        editor.type(words);
        editor.press(Qt::Key_B, Qt::ControlModifier);
    }
    editor.type("!");
    QCOMPARE(textOf(editor), "Pay {gold, plural, one {# coin} other {# coins}}, says {guard, select, male {he} female "
                             "{she} other {they}} <b>now</b>!");
    QCOMPARE(editor.text("wordCount"), "9 words");

    const auto add = [&](const QString& what) {
        editor.press(Qt::Key_Return, Qt::ControlModifier);
        takeOption(editor, what);
    };
    add("choice");
    takeOption(editor, "Run");
    editor.type("Off you go.");
    add("outcome");
    takeOption(editor, "Caught");
    add("effect");
    takeOption(editor, "goats");
    takeOption(editor, "3");
    add("of the event");
    takeOption(editor, "Stay");
    editor.type("You wait.{");
    takeOption(editor, "wording");
    editor.type("You sit.");
    const Json& choices = editor.document().project().json(tollFile)["choices"];
    QCOMPARE(qs(stringIn(choices.at(0), "label") + stringIn(choices.at(0), "text")), "RunOff you go.");
    QCOMPARE(editor.json(tollFile, "/choices/0/outcomes/0/effects"), R"(["goats += 3"])");
    QCOMPARE(editor.json(tollFile, "/choices/1/text/0/one_of/1/text"), R"("You sit.")");
    QVERIFY2(!editor.problems().contains("error"), qPrintable(editor.problems()));

    editor.click("block Caught/doings/chip");
    editor.pick("chipEditor/verb", "lose");
    QCOMPARE(editor.json(tollFile, "/choices/0/outcomes/0/effects"), R"(["goats -= 3"])");
}

void WritingTest::tokensAreEditedAsWholes() {
    Editor editor("");
    openToll(editor, "{gold}{goats} it's <i>ours</i>");
    QVERIFY(!editor.text("prose0").contains('{') && !editor.text("prose0").contains('<'));
    editor.click("prose0", 0.9);
    editor.press(Qt::Key_Home);
    editor.press(Qt::Key_Right);
    editor.type("G'");
    QCOMPARE(textOf(editor), "{gold}G''{goats} it's <i>ours</i>");
    editor.press(Qt::Key_Delete);
    QCOMPARE(textOf(editor), "{gold}G' it's <i>ours</i>");
    editor.press(Qt::Key_Home, Qt::ShiftModifier);
    editor.press(Qt::Key_X, Qt::ControlModifier);
    editor.press(Qt::Key_End);
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(textOf(editor), " it's <i>ours</i>{gold}G'");
    for (int i = 0; i < 2; ++i) editor.press(Qt::Key_Backspace);
    editor.press(Qt::Key_Return, Qt::AltModifier);
    editor.pick("token/argument", "Goats");
    editor.press(Qt::Key_Escape);
    QCOMPARE(textOf(editor), " it's <i>ours</i>{goats}");
    editor.settle();
    editor.press(Qt::Key_Backspace);
    QCOMPARE(textOf(editor), " it's <i>ours</i>");
    while (!editor.document().undoLabel().isEmpty()) editor.click("undo");
    QVERIFY(editor.text("prose0").contains("Goats"));

    editor.click("prose0", 0.9);
    editor.press(Qt::Key_A, Qt::ControlModifier);
    for (const QString words : {"{", "Stock.hay}", " or ", "{", "hay}", " left"}) {
        editor.type(words);
        editor.settle();
    }
    QCOMPARE(textOf(editor), "{stock_hay} or {stock_hay} left");
}

void WritingTest::spellingIsChecked() {
    Editor editor("");
    openToll(editor, "Otaman {gold, select, other {xqzv}} setlement");
    QVERIFY(!editor.shows("spellingAdvice"));
    editor.click("prose0", 0.95);
    editor.press(Qt::Key_Return, Qt::AltModifier);
    editor.click("option settlement");
    editor.settle();
    editor.press(Qt::Key_Home);
    editor.press(Qt::Key_Return, Qt::AltModifier);
    takeOption(editor, "word list");
    QCOMPARE(textOf(editor), "Otaman {gold, select, other {xqzv}} settlement");
    QCOMPARE(editor.json(headFile, "/spelling"), R"(["Otaman"])");
    editor.press(Qt::Key_Return, Qt::AltModifier);
    editor.item("option A value");
    editor.press(Qt::Key_Escape);

    editor.document().apply("Language", {},
                            [](Document::Draft& draft) { setValue(draft.project, {headFile, "/language"}, "ja"); });
    QVERIFY(editor.text("spellingAdvice").contains("Hunspell"));
}

void WritingTest::theFormShowsTokensToo() {
    Editor editor("");
    openToll(editor, "Pay");
    editor.click("view event");
    editor.click("inspector/insert");
    takeOption(editor, "many");
    takeOption(editor, "gold");
    takeOption(editor, "coin");
    takeOption(editor, "coins");
    editor.type(" or {goats} now");
    editor.press(Qt::Key_Left);
    editor.click("inspector/emphasis i");
    editor.press(Qt::Key_End);
    QCOMPARE(textOf(editor), "Pay{gold, plural, one {# coin} other {# coins}} or {goats} <i>now</i>");
    QVERIFY(!editor.text("textBox").contains('{'));
    editor.settle();
    QCOMPARE(editor.text("words"), "12 words"); // with the title, and the names of six values

    editor.type("{");
    takeOption(editor, "ICU");
    QCOMPARE(editor.text("textSource"), textOf(editor));
    editor.fill("textSource", "{gold, number, percent}");
    editor.click("titleBox");
    QVERIFY(editor.text("textBox").contains("Gold"));
    QCOMPARE(textOf(editor), "{gold, number, percent}");
}

void WritingTest::cardsShowTheirProse() {
    Editor editor("");
    openToll(editor, "The guard wants <b>{gold}</b> for each cart that crosses the bridge before noon.");
    editor.click("view event");
    const qreal bare = editor.item("card Toll").height();
    QVERIFY(!editor.shows("card Toll/prose"));
    editor.click("showProse");
    QCOMPARE(editor.text("card Toll/prose"),
             "The guard wants [Gold] for each cart that crosses the bridge before noon.");
    QVERIFY(!editor.item("card Toll/prose").property("truncated").toBool());
    QVERIFY(editor.item("card Toll").height() >= bare + editor.item("card Toll/prose").height());
}

void WritingTest::aLongPageMakesOnlyTheRowsInView() {
    Editor editor("");
    openToll(editor, "Which road?");
    editor.document().apply("Roads", {}, [](Document::Draft& draft) {
        for (int i = 0; i < 200; ++i)
            appendItem(draft.project, {tollFile, "/choices"}, {{"id", "road" + std::to_string(i)}, {"label", "Road"}});
    });
    editor.settle();
    QVERIFY(std::ranges::count(editor.items(), "block Road", &QQuickItem::objectName) < 30);
    editor.press(Qt::Key_Return, Qt::ControlModifier);
    takeOption(editor, "choice");
    editor.type("Home");
    QCOMPARE(editor.json(tollFile, "/choices/200/label"), R"("Home")");
}

void WritingTest::everyBoxCompletes() {
    Editor editor("");
    openToll(editor, "");
    editor.click("view event");
    editor.addRow("effects", "Gold", "gain", "goa");
    editor.click("option goats");
    QCOMPARE(editor.json(tollFile, "/effects"), R"(["gold += goats"])");
    editor.click("moreFields");
    editor.click("view table");
    editor.doubleClick("line Toll/chance");
    editor.type("go");
    editor.click("option gold");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.json(tollFile, "/chance"), R"("gold")");
}

} // namespace befall::test
