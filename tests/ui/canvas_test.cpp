#include "model/edit/layout.h"
#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

const std::string captives = "events/trade/buy_prisoners.json";

void newPlainEvent(Editor& editor, const QString& title) {
    editor.press(Qt::Key_N, Qt::ControlModifier);
    editor.click("option Plain");
    editor.type(title);
}

QPointF cornerOf(Editor& editor, const QString& title) { return editor.item("card " + title).position(); }

void undoAll(Editor& editor) {
    while (!editor.document().undoLabel().isEmpty()) editor.press(Qt::Key_Z, Qt::ControlModifier);
}

} // namespace

void CanvasTest::aChainIsBuiltFromPorts() {
    Editor editor;
    newPlainEvent(editor, "Ferry");
    for (int i = 0; i < 3; ++i) editor.click("zoomOut");
    editor.drag(editor.at("canvas", 0.6, 0.8), editor.at("canvas", 0.22, 0.8));
    const auto grow = [&](const QString& from, QPoint way, const QString& option, const QString& words) {
        const QPoint port = editor.at("card " + from, 1);
        editor.drag(port, port + way);
        editor.click("option " + option);
        editor.type(words);
        QVERIFY((editor.at("card " + words, 0) - (port + way)).manhattanLength() < 12);
    };
    grow("Ferry", {40, -50}, "Choice", "Cross");
    grow("Ferry", {40, 50}, "Choice", "Wait");
    grow("Cross", {40, 0}, "Outcome", "Soaked");
    grow("Soaked", {50, 0}, "New event", "Fever");
    QCOMPARE(editor.text("heading"), "Ferry");
    editor.drag(editor.at("card Wait", 1), editor.at("card Fever"));
    editor.drag(editor.at("card Fever", 1), editor.at("row Horse fair"));
    editor.click("fit");
    editor.click("card Fever");
    editor.click("port");
    editor.click("option Choice");
    editor.type("Rest");
    QCOMPARE(editor.text("heading"), "Ferry");

    QCOMPARE(
        editor.json("events/trade/ferry.json", "/choices"),
        R"([{"id":"cross","label":"Cross","outcomes":[{"id":"soaked","title":"Soaked","effects":["fire fever in 1 turn"]}]},)"
        R"({"id":"wait","label":"Wait","effects":["fire fever in 1 turn"]}])");
    QCOMPARE(editor.json("events/trade/fever.json", "/effects"), R"(["fire horse_fair in 1 turn"])");
    QCOMPARE(editor.json("events/trade/fever.json", "/choices/0/id"), R"("rest")");
    QVERIFY(positionsOf(editor.document().project(), "ferry.json").contains("ferry.cross.soaked"));
    QCOMPARE(editor.problems(), "");
    undoAll(editor);
    QVERIFY(!editor.document().isDirty());
}

void CanvasTest::aChainIsBuiltByKeyboard() {
    Editor editor;
    newPlainEvent(editor, "Ferry");
    const auto grow = [&](int option, const QString& words) {
        editor.press(Qt::Key_Return, Qt::ControlModifier);
        for (; option > 0; --option) editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        editor.type(words);
    };
    grow(0, "Cross");
    editor.press(Qt::Key_Escape);
    editor.press(Qt::Key_Left);
    grow(0, "Wait");
    grow(1, "Soaked");
    grow(3, "wolves");
    editor.press(Qt::Key_Return);
    editor.press(Qt::Key_Escape);
    editor.press(Qt::Key_R, Qt::ControlModifier);
    editor.press(Qt::Key_Down);
    editor.press(Qt::Key_Return);
    const std::string file = "events/trade/ferry.json";
    QCOMPARE(editor.json(file, "/choices/0/outcomes/0/effects"), R"(["fire wolves in 1 turn"])");

    editor.press(Qt::Key_Right);
    QCOMPARE(editor.text("titleBox"), "Wolves");
    const std::size_t folded = editor.diagram().scene().boxes.size();
    editor.press(Qt::Key_Space);
    QVERIFY(editor.diagram().scene().boxes.size() > folded);
    editor.press(Qt::Key_Delete);
    QCOMPARE(editor.json(file, "/choices/0/outcomes/0/effects"), "null");
    QVERIFY(!editor.document().events().fileOf("wolves").empty());
}

void CanvasTest::cardsAreMovedAndTidied() {
    Editor editor;
    const FilePtr content = editor.document().project().find(captives);
    const QPointF start = cornerOf(editor, "Shut the gate");
    const QPointF other = cornerOf(editor, "Meet him");
    const double zoom = editor.diagram().camera()->zoom();
    editor.drag(editor.at("card Shut the gate"), editor.at("card Shut the gate") + QPoint(-30, 20));
    const QPointF moved = cornerOf(editor, "Shut the gate");
    QVERIFY((moved - start - QPointF(-30, 20) / zoom).manhattanLength() <= 1);
    QCOMPARE(cornerOf(editor, "Meet him"), other);
    editor.press(Qt::Key_Down, Qt::ControlModifier);
    QCOMPARE(cornerOf(editor, "Shut the gate"), moved + QPointF(0, 20));
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(editor.document().project().find(captives), content);

    editor.fill("idBox", "refuse");
    editor.click("save");
    editor.open(editor.root());
    QCOMPARE(cornerOf(editor, "Shut the gate"), moved);
    editor.click("tidy");
    QCOMPARE(cornerOf(editor, "Shut the gate"), start);
    QVERIFY(!editor.document().project().find("layout/buy_prisoners.json"));
    editor.click("undo");
    QCOMPARE(cornerOf(editor, "Shut the gate"), moved);

    // A card that is dropped on another does not hide it.
    editor.drag(editor.at("card Shut the gate"), editor.at("card Meet him"));
    const auto rectOf = [&](const QString& title) {
        return QRectF(cornerOf(editor, title), editor.item("card " + title).size());
    };
    QVERIFY(!rectOf("Shut the gate").intersects(rectOf("Meet him")));
}

void CanvasTest::reconnectingTakesFormulasAndTranslationsAlong() {
    Editor editor;
    const std::string revenge = editor.document().events().fileOf("traders_revenge");
    const QString translation = editor.json("locales/uk.json", "/strings/buy_prisoners.yes.failure.text");
    QVERIFY(editor.json(revenge, "").contains("buy_prisoners.yes.failure") && translation != "null");
    editor.drag(editor.at("card It comes to blows", 0), editor.at("card Shut the gate"));
    QCOMPARE(editor.json(captives, "/choices/1/outcomes/0/id"), R"("failure")");
    QVERIFY(editor.json(revenge, "").contains("buy_prisoners.no.failure"));
    QCOMPARE(editor.json("locales/uk.json", "/strings/buy_prisoners.no.failure.text"), translation);
    QCOMPARE(editor.json("locales/uk.json", "/strings/buy_prisoners.yes.failure.text"), "null");
    QCOMPARE(editor.problems(), "");

    editor.drag(editor.at("card Shut the gate", 0), editor.at("card It comes to blows"));
    QVERIFY(editor.text("news").contains("cannot follow from itself"));
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());
}

void CanvasTest::severalCardsAreCopiedAndDeleted() {
    Editor editor;
    editor.drag(editor.at("card The deal holds", 1, 0) + QPoint(16, -6), editor.at("card It comes to blows"),
                Qt::ShiftModifier);
    QCOMPARE(editor.text("bulk/count"), "2 selected");
    editor.press(Qt::Key_C, Qt::ControlModifier);
    editor.click("card Shut the gate");
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(editor.json(captives, "/choices/1/outcomes"), editor.json(captives, "/choices/0/outcomes"));
    QVERIFY(editor.text("summary").contains("uk 100%"));
    editor.press(Qt::Key_Delete);
    QCOMPARE(editor.json(captives, "/choices/1/outcomes"), "null");

    editor.press(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(editor.json(captives, "/choices/2/id"), R"("no_2")");
    QCOMPARE(editor.json(captives, "/choices/2/default"), "null");
    editor.clickWith("card Meet him", Qt::ControlModifier);
    editor.clickWith("card Meet him", {}, Qt::RightButton);
    editor.click("item Delete");
    editor.click("deleteAnyway");
    QCOMPARE(editor.json(captives, "/choices/0/id"), R"("no")");
    QCOMPARE(editor.json(captives, "/choices/1"), "null");
    undoAll(editor);
    QVERIFY(!editor.document().isDirty());
}

void CanvasTest::eventsArePastedIntoAnotherProject() {
    Editor editor;
    editor.click("row The trader’s revenge");
    editor.clickWith("row Captives for sale", Qt::ControlModifier);
    editor.press(Qt::Key_C, Qt::ControlModifier);
    QVERIFY(editor.workspace().newProject(editor.scratch(""), "Other: why?", "blank", "seasons"));
    QTRY_COMPARE(editor.document().name(), "Other: why?");
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(editor.document().compiled().count(Severity::Error), 0U);
    QVERIFY(editor.text("news").contains("props.glory"));
    QVERIFY(QFile::exists(editor.root() + "/images/buy_prisoners.svg"));
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(editor.document().events().entries().size(), 4U);
    QVERIFY(editor.json("events/traders_revenge_2.json", "/when").contains("buy_prisoners_2.yes.failure"));
    QCOMPARE(editor.document().compiled().count(Severity::Error), 0U);
    editor.click("undo");
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());
}

void CanvasTest::theViewPansAndZooms() {
    Editor editor;
    const QPoint start = editor.at("card Meet him");
    const QPoint empty = editor.at("canvas", 0.1, 0.25);
    editor.drag(empty, empty + QPoint(25, 15));
    QCOMPARE(editor.at("card Meet him"), start + QPoint(25, 15));
    editor.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
    const QPoint pointer = editor.at("card Meet him");
    QCOMPARE(pointer, start + QPoint(25 - 80, 15));

    const double zoom = editor.diagram().camera()->zoom();
    QWheelEvent wheel(pointer, editor.window().mapToGlobal(pointer), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&editor.window(), &wheel);
    QVERIFY(editor.diagram().camera()->zoom() > zoom * 1.3);
    QVERIFY((editor.at("card Meet him") - pointer).manhattanLength() <= 2);
    editor.press(Qt::Key_Minus, Qt::ControlModifier);
    QVERIFY(editor.diagram().camera()->zoom() < zoom * 1.3);
    editor.press(Qt::Key_0, Qt::ControlModifier);
    QCOMPARE(editor.at("card Meet him"), start);
    QVERIFY(!editor.document().isDirty());
}

void CanvasTest::aHandleLeavesWithItsCard() {
    Editor editor;
    editor.click("card Shut the gate");
    QTest::mouseMove(&editor.window(), editor.at("card Shut the gate") + QPoint(3, 0));
    QVERIFY(editor.shows("hoveredPort"));
    editor.press(Qt::Key_Delete);
    QVERIFY(!editor.shows("card Shut the gate"));
    QVERIFY(!editor.shows("hoveredPort"));
}

void CanvasTest::playedCardsLightUp() {
    Editor editor;
    QVERIFY(editor.shows("card Captives for sale/lit"));
    QVERIFY(!editor.shows("card Shut the gate/lit"));
    editor.click("answer no");
    QVERIFY(editor.shows("card Shut the gate/lit"));
    QVERIFY(!editor.shows("card Meet him/lit"));
    editor.press(Qt::Key_F5);
    QVERIFY(!editor.shows("card Captives for sale/lit"));
}

void CanvasTest::aHugeEventKeepsToThePool() {
    Editor editor("");
    Json event = {{"id", "maze"}};
    for (int i = 0; i < 400; ++i) {
        if (i % 20 == 0) event["choices"].push_back({{"id", "way" + std::to_string(i)}});
        event["choices"].back()["outcomes"].push_back({{"id", "end" + std::to_string(i)}, {"weight", 1}});
    }
    writeFile(editor.scratch("maze/befall.json"), R"({"format": 1})");
    writeFile(editor.scratch("maze/events/maze.json"), event.dump());
    editor.open(editor.scratch("maze"));
    const auto cards = [&] {
        return std::ranges::count_if(editor.items(),
                                     [](const QQuickItem* item) { return item->objectName().startsWith("card "); });
    };
    QVERIFY(cards() > 0 && cards() <= 100);
    editor.click("fit");
    QCOMPARE(cards(), 0);
    QCOMPARE(editor.diagram().scene().boxes.size(), 421U);
    editor.click("row Maze");
    editor.press(Qt::Key_Return);
    editor.press(Qt::Key_Right);
    QVERIFY(editor.text("idBox").startsWith("way"));
}

} // namespace befall::test
