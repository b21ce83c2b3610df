#include "model/editor/preview/play_board.h"
#include "tests/ui/ui_tests.h"

#include <ranges>

namespace befall::test {

void PreviewingTest::anEditIsReplayedAndALostAnswerIsTold() {
    Editor editor;
    editor.fill("effects0/formula", "let price = 21");
    QVERIFY(editor.text("offerText").contains("asks 21 coins"));
    editor.click("answer yes");
    QCOMPARE(editor.text("coming"), "Captives for sale › Meet him");
    editor.fill("when1/operand", "4000");
    QCOMPARE(editor.text("notice"), "Your answer in turn 3 no longer applies: Captives for sale › Meet him");
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!editor.shows("notice"));
    QVERIFY(editor.shows("entry buy_prisoners.yes"));
}

void PreviewingTest::theTimelineGoesBack() {
    Editor editor;
    const auto times = [&](const char* path) {
        return editor.preview().world()->state().marks[editor.document().schema().findPath(path).value_or(0)].count;
    };
    editor.click("answer yes");
    editor.click("nextTurn");
    editor.click("nextTurn");
    const double tick = 1.0 / editor.item("timeline").property("turns").toInt();
    editor.drag("timeline", tick * 4.5, tick * 3.5);
    QCOMPARE(editor.text("date"), "Autumn 1550");
    editor.click("timeline", tick * 5.5);
    QCOMPARE(times("buy_prisoners.yes"), 1);

    editor.click("timeline", tick * 3.5);
    editor.click("offer buy_prisoners/answer no");
    QCOMPARE(editor.preview().lastTurn(), 3);
    QCOMPARE(times("buy_prisoners.yes"), 0);
    QCOMPARE(times("buy_prisoners.no"), 1);
    editor.click("takeBack");
    QVERIFY(editor.shows("offer buy_prisoners"));
}

void PreviewingTest::valuesLanguageAndFireNow() {
    Editor editor;
    editor.click("value :stock.money");
    editor.type("7");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.valueInPreview("stock.money"), "7");
    QVERIFY(!editor.item("answer yes").isEnabled());
    editor.pick("previewLanguage", "Українська");
    QVERIFY(editor.text("offerText").contains("40 монет"));

    editor.pick("scenario", "Багате місто");
    const int horses = editor.valueInPreview("stock.horses").toInt();
    editor.openEvent("Locusts");
    editor.click("card They land");
    editor.click("fireNow");
    QCOMPARE(editor.valueInPreview("stock.horses").toInt(), horses - 10);

    editor.click("playTurns");
    const std::vector<Value> values = editor.preview().world()->state().values;
    editor.fill("seed", "2");
    QCOMPARE(editor.preview().turn(), 10);
    QVERIFY(editor.preview().world()->state().values != values);
    QVERIFY(!editor.document().isDirty());
}

void PreviewingTest::aSavedStateDoesNotBecomeTheStart() {
    Editor editor;
    const QString money = editor.valueInPreview("stock.money");
    editor.pick("scenario", "Save this state as a scenario");
    editor.fill("worldForm/labelBox", "A test");
    QCOMPARE(qs(editor.document().compiled().rules->defaultScenario().id), "first_years");
    editor.click("tab events");
    editor.pick("scenario", "A test");
    QCOMPARE(editor.valueInPreview("stock.money"), money);
    QCOMPARE(editor.problems(), "");
}

void PreviewingTest::aTargetIsPickedOnTheBoard() {
    Editor editor("roulette");
    editor.openEvent("Move");
    editor.click("fireNow");
    const auto pickOnBoard = [&] {
        const World& world = *editor.preview().world();
        for (const Entity& entity : world.state().entities | std::views::drop(1)) {
            if (!editor.shows("piece " + qs(entity.id)) ||
                !editor.item("piece " + qs(entity.id)).property("pickable").toBool())
                continue;
            const QString name = "piece " + qs(entity.id);
            editor.click(name);
            return name;
        }
        throw std::runtime_error("Nothing on the board can be picked");
    };
    const auto placeOf = [&](const QString& piece) {
        return editor.item(piece).property("row").value<BoardPiece>().at;
    };
    editor.click("offer move/answer " + qs(editor.document().compiled().rules->findNode("move")->choices[0].id));
    const QString unit = pickOnBoard();
    const QPointF from = placeOf(unit);
    const QString cell = pickOnBoard();
    QCOMPARE(placeOf(unit), placeOf(cell));
    QVERIFY(placeOf(unit) != from);
}

void PreviewingTest::theExamplesPlayToTheirEnd() {
    for (const QString example : {"court", "roulette"}) {
        Editor editor(example);
        for (int round = 0; round < 6 && !editor.preview().world()->state().ended; ++round) editor.click("playTurns");
        QVERIFY2(editor.preview().world()->state().ended, qPrintable(example));
        QVERIFY(!editor.shows("notice"));
        QVERIFY(!editor.item("nextTurn").isEnabled());
    }
}

void PreviewingTest::runawayContentLeavesTheEditorUsable() {
    Editor editor;
    editor.click("effectsAdd");
    editor.click("option Write a formula…");
    editor.type("for i in 1..99999: for j in 1..99999: stock.food += 0");
    QVERIFY(editor.text("notice").contains("50,000,000"));
    editor.click("undo");
    editor.click("undo");
    QVERIFY(editor.shows("offer buy_prisoners"));

    editor.document().apply("Run away", {}, [](Document::Draft& draft) {
        draft.project.put("events/twice.json",
                          {{"id", "twice"}, {"pool", "nature"}, {"effects", {"fire twice", "fire twice"}}});
    });
    QVERIFY(editor.text("notice").contains("limit"));
    QVERIFY(editor.preview().world()->journal().log.size() < 10'000);
}

} // namespace befall::test
