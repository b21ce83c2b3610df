#include "model/editor/lists/manual.h"
#include "tests/ui/ui_tests.h"

#include <QRegularExpression>

namespace befall::test {
namespace {

void startProject(Editor& editor, const QString& start) {
    editor.click("newProject");
    editor.type("Vale");
    editor.fill("projectFolder", editor.scratch("games"));
    editor.pick("start", start);
    editor.pick("calendar", "A month");
    editor.click("makeProject");
}

} // namespace

void NewcomerTest::aSettlementPlaysAtOnce() {
    Editor editor("");
    startProject(editor, "A settlement");
    QCOMPARE(editor.json(headFile, "/calendar/seasons/11"), R"({"id":"december","label":"December"})");
    QVERIFY2(!editor.problems().contains("error"), qPrintable(editor.problems()));
    editor.pick("newEvent", "Plain");
    QCOMPARE(editor.json("events/new_event.json", "/pool"), R"("main")");
    for (int i = 0; i < 4; ++i) {
        editor.settle();
        editor.press(Qt::Key_F5, Qt::ControlModifier);
    }
    editor.settle();
    // 60 food, less 2 a turn.
    QVERIFY(editor.preview().world()->state().ended);
    QCOMPARE(editor.preview().world()->state().turn(), 30);
}

void NewcomerTest::upkeepAndAnEndingComeOnTime() {
    Editor editor("");
    startProject(editor, "A blank project");
    editor.pick("newEvent", "Ending");
    editor.click("when0/subject");
    editor.search("money");
    editor.pick("when0/verb", "≤");
    editor.fill("when0/operand", "0");
    editor.pick("newEvent", "Every turn");
    editor.addRow("effects", "money", "lose", "25");
    editor.click("nextTurn");
    editor.click("nextTurn");
    QVERIFY(editor.preview().world()->state().ended);
    QCOMPARE(editor.preview().world()->state().turn(), 2);

    editor.click("tab world");
    editor.click("row Money");
    editor.click("worldForm/picture");
    editor.search("coins");
    QCOMPARE(editor.json(headFile, "/variables/0/icon"), R"("images/icons/coins.svg")");
    QVERIFY(!readFile(editor.root() + "/images/icons/LICENSE-lucide.txt").empty());
    editor.click("row Project and calendar");
    editor.pick("worldForm/calendar", "A season");
    QCOMPARE(editor.json(headFile, "/calendar/seasons/3/id"), R"("winter")");
}

void NewcomerTest::aPoolsOrderIsDragged() {
    Editor editor("");
    editor.openNew(projectOf(R"({"pools": [{"id": "main"}]})", {R"({"id": "a", "title": "Ant", "pool": "main"})",
                                                                R"({"id": "b", "title": "Bee", "pool": "main"})",
                                                                R"({"id": "c", "title": "Cow", "pool": "main"})"}));
    const auto order = [&] {
        std::string ids;
        const World world = played(editor.document().compiled().rules, {}, 1);
        for (const Entry& entry : world.journal().log) ids += entry.node->id;
        return ids;
    };
    editor.click("tab world");
    editor.click("row Main");
    editor.drag(editor.at("order Ant"), editor.at("order Cow"));
    QCOMPARE(order(), "bca");
    editor.drag(editor.at("order Cow"), editor.at("order Bee"));
    QCOMPARE(order(), "cba");
}

void NewcomerTest::pickersHoldThroughArithmeticAndOr() {
    Editor editor("");
    editor.openNew(
        projectOf(R"({"variables": [{"id": "gold"}, {"id": "people", "label": "People"}], "pools": [{"id": "main"}],
                                 "kinds": [{"id": "lord", "variables": [{"id": "liege", "type": "lord"}, {"id": "age"}]}]})",
                  {R"({"id": "tax", "title": "Tax", "pool": "main", "cast": [{"id": "hero", "kind": "lord"}]})"}));
    const std::string file = "events/tax.json";
    editor.addRow("effects", "gold", "gain", "3");
    editor.pick("effects0/itemMenu", "Calculate the amount");
    editor.pick("effects0/amountSelect", "People");
    editor.pick("effects0/sign", "divided by");
    editor.fill("effects0/second/box", "4");
    QCOMPARE(editor.json(file, "/effects"), R"(["gold += people / 4"])");

    editor.addRow("when", "gold", "<", "10");
    editor.pick("when0/itemMenu", "Or…");
    editor.search("hero.liege.age");
    editor.fill("when0/among1/operand", "60");
    QCOMPARE(editor.json(file, "/when"), R"(["gold < 10 or hero.liege.age > 60"])");
    editor.pick("when0/among0/itemMenu", "Remove");
    QCOMPARE(editor.text("when0/operand"), "60");

    editor.pick("effects0/itemMenu", "Edit as a formula");
    editor.fill("effects0/formula", "gold += poeple ");
    editor.click("useNearName");
    QCOMPARE(editor.json(file, "/effects"), R"(["gold += people "])");
}

void NewcomerTest::aLinkedEventIsOfferedToLeaveItsPool() {
    Editor editor("");
    startProject(editor, "A blank project");
    for (const char* title : {"Sailor", "Storm"}) {
        editor.pick("newEvent", "Yes or no");
        editor.type(title);
    }
    editor.click("card Yes");
    editor.click("effectsAdd");
    editor.search("Sailor");
    QCOMPARE(editor.json("events/sailor.json", "/pool"), R"("main")");
    editor.click("makeSequel");
    QCOMPARE(editor.json("events/sailor.json", "/pool"), "null");
    QVERIFY(!editor.shows("makeSequel"));
    editor.click("undo");
    QVERIFY(editor.shows("makeSequel"));
}

void NewcomerTest::anExportKeepsAnIdFromFollowingItsTitle() {
    Editor editor("");
    startProject(editor, "A blank project");
    editor.pick("newEvent", "Yes or no");
    editor.type("Sailor");
    editor.click("export");
    editor.click("writePack");
    editor.fill("titleBox", "Grateful sailor");
    QCOMPARE(editor.json("events/sailor.json", "/title"), R"("Grateful sailor")");
    editor.pick("newEvent", "Plain");
    editor.type("Storm");
    editor.settle();
    QCOMPARE(editor.json("events/storm.json", "/title"), R"("Storm")");
}

void NewcomerTest::helpOpensAtWhatHasTheKeyboard() {
    Editor editor;
    editor.openEvent("Locusts");
    editor.click("chanceBox");
    editor.press(Qt::Key_F1);
    QCOMPARE(editor.item("helpPage").property("value"), "play.md");
    QVERIFY(std::ranges::any_of(
        editor.items(), [](const QQuickItem* one) { return one->property("text").toString().startsWith("## Gates"); }));
    editor.click("closeHelp");

    Manual manual;
    for (const auto& [topic, place] : Manual::topics()) QVERIFY2(manual.follow(place), qPrintable(place));
    static const QRegularExpression link(R"(\]\(([a-z-]*(?:\.md)?(?:#[^)]+)?)\))");
    for (const QVariant& page : Manual::pages()) {
        const QString name = page.toMap()["value"].toString();
        for (const QRegularExpressionMatch& one : link.globalMatch(qs(readFile(BEFALL_SOURCE_DIR "/docs/" + name))))
            QVERIFY2(manual.follow(name) && manual.follow(one.captured(1)), qPrintable(name + ": " + one.captured(1)));
    }
}

void NewcomerTest::courtOpensSimplyAndShowsItsDraws() {
    Editor editor("court");
    QCOMPARE(editor.document().focus().node.file, "events/story/lampreys.json");
    editor.openEvent("An audience");
    editor.click("view map");
    editor.settle();
    const Scene& scene = editor.diagram().scene();
    QCOMPARE(std::ranges::count_if(scene.wires,
                                   [&](const Wire& wire) {
                                       return wire.text == "may draw" &&
                                              scene.boxes[wire.to].address.file.starts_with("events/greetings/");
                                   }),
             10);
}

} // namespace befall::test
