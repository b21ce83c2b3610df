#include "model/balance/sweep.h"
#include "model/editor/forecast/forecast_charts.h"
#include "model/editor/forecast/verdicts.h"
#include "runtime/save/save.h"
#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

void setCount(Editor& editor, const QString& box, const QString& count) {
    editor.fill(box, count);
    editor.press(Qt::Key_Return);
    editor.forecastController();
}

void showRow(Editor& editor, const QString& title, const QString& path) {
    editor.fill("forecastFilter", title);
    editor.click("forecast " + path, 0.15);
}

} // namespace

void ForecastingTest::anEditShowsEverywhereAndIsCompared() {
    Editor editor;
    editor.openEvent("Locusts");
    QCOMPARE(editor.forecastController().runsDone(), 10'000);
    const QString usual = editor.text("nodeForecast/figure1");
    QVERIFY(editor.text("card Locusts/frequency").contains(usual + " a run"));
    QVERIFY(editor.item("row Locusts/frequency").property("share").toDouble() > 0.5);

    editor.click("tab forecast");
    const QPoint place = editor.at("chart stock.food");
    editor.click("tab events");
    editor.fill("chanceBox", "0");
    editor.forecastController();
    QCOMPARE(editor.text("card Locusts/frequency").remove(','), "never in 10000 runs");
    QCOMPARE(editor.text("nodeForecast/change1"), "▼ 5"); // 10 summers, at 50%
    editor.click("tab forecast");
    QVERIFY(editor.text("chart stock.food/change").startsWith("▲"));
    QCOMPARE(editor.at("chart stock.food"), place);
    editor.click("tab events");
    editor.press(Qt::Key_S, Qt::ControlModifier);
    editor.forecastController();
    QCOMPARE(editor.text("nodeForecast/change1"), "");

    editor.click("tab forecast");
    QVERIFY(editor.text("story").contains("never happened in 10"));
    editor.pick("against", "Pin the project as it is now");
    editor.click("undo");
    editor.click("save");
    editor.click("tab forecast");
    editor.forecastController();
    showRow(editor, "Locusts", "locusts");
    QCOMPARE(editor.text("forecast locusts/mean"), usual);
    QVERIFY(editor.text("forecast locusts/change").startsWith("▲"));

    // A new title changes no number, so the refined ones stay.
    editor.click("editEvent");
    int fewest = editor.forecastController().runsDone();
    QObject listener;
    QObject::connect(&editor.forecastController(), &ForecastController::arrived, &listener,
                     [&, &forecastController = editor.forecastController()] {
                         fewest = std::min(fewest, forecastController.runsDone());
                     });
    editor.fill("titleBox", "Swarm");
    editor.forecastController();
    QCOMPARE(fewest, 10'000);
}

void ForecastingTest::questionsAreAnswered() {
    Editor editor("");
    editor.openNew(projectOf(
        R"({"variables": [{"id": "gold", "label": "Gold"}, {"id": "ships"}], "pools": [{"id": "main"}]})",
        {R"({"id": "wage", "pool": "main", "chance": 90, "required": true, "choices": [{"id": "save", "effects": ["gold += 1"]}, {"id": "drink", "effects": ["gold = 0"]}]})",
         R"({"id": "farm", "pool": "main", "when": ["gold >= 25"]})",
         R"({"id": "fleet", "pool": "main", "when": ["ships > 0"]})"},
        R"({"id": "start", "expect": [{"that": "times(wage) == 0", "at": 1, "at_least": 30}]})"));
    editor.click("tab forecast");
    editor.forecastController();
    editor.click("answers");
    editor.click("reach/search");
    QCOMPARE(editor.text("reach/summary"), "Found: 4 of 5 · impossible: 1 · not found: 0");
    QVERIFY(editor.text("reach Fleet/how").startsWith("It needs"));
    editor.click("reach Farm/play");
    editor.settle();
    QVERIFY(editor.preview().pathsJustPlayed().contains("farm") && editor.text("news").contains("“Save” in turn"));

    editor.click("tab forecast");
    editor.pick("influence/goal", "Gold");
    QVERIFY2(editor.text("ranked0").startsWith("Wage"), qPrintable(editor.text("ranked0")));
    editor.pick("choices/goal", "Gold");
    editor.item("worth wage.save/remark");
    QVERIFY(!editor.shows("worth wage.drink/remark"));
    editor.click("worth wage.drink/play");
    editor.settle();
    QCOMPARE(editor.valueInPreview("gold"), "0");
    editor.click("tab forecast");
    editor.click("addDial");
    editor.search("Wage chance");
    editor.click("tuning/tune");
    editor.item("applyTuning");
    editor.click("report");
    editor.fill("pagePath", editor.scratch("answers.html"));
    editor.click("writeReport");
    for (const char* words : {"4 of 5 found", "always the best", "all balance tests pass"})
        QVERIFY2(qs(readFile(editor.scratch("answers.html"))).contains(words), words);
    editor.click("applyTuning");
    const int chance = editor.json("events/wage.json", "/chance").toInt();
    QVERIFY2(chance > 60 && chance < 70, qPrintable(QString::number(chance)));
    editor.item("reach/stale");
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());
}

void ForecastingTest::aPlayerIsMadeAndStandsBeside() {
    Editor editor("");
    editor.openNew(projectOf(
        R"({"variables": [{"id": "gold", "label": "Gold"}], "pools": [{"id": "main"}]})",
        {R"({"id": "cave", "pool": "main", "required": true, "choices": [{"id": "dig", "effects": ["gold += 1"]}, {"id": "jump", "effects": ["end"]}]})"},
        R"({"id": "start", "expect": [{"that": "gold > 30", "at_least": 50}]})"));
    editor.click("tab forecast");
    editor.pick("addBeside", "A player of my own…");
    editor.fill("player/nameBox", "Careful");
    editor.click("neverPick");
    editor.search("Jump");
    QCOMPARE(editor.json(headFile, "/players/0/never") + editor.problems(), R"(["cave.jump"])");
    editor.click("tab forecast");
    editor.pick("addBeside", "Careful");
    const auto shares = [&] { return singletonOf<PlayersBeside>(editor.engine()).forecasts()[0].forecast; };
    Editor::waitUntil("the player's runs", [&] { return shares() && shares()->runs == 1000; });
    editor.forecastController();
    QCOMPARE(editor.item("test0/beside").property("chips").value<QList<Chip>>().value(0).text, "Careful: 100%");
    QCOMPARE(editor.item("chart gold").property("row").value<ChartRow>().figure.others.value(0).size(), 41);

    editor.click("addChart");
    editor.search("gold +");
    QVERIFY(!editor.text("chartRefusal").isEmpty());
    editor.click("addChart");
    editor.search("gold > 0");
    editor.forecastController();
    QVERIFY(editor.item("chart gold > 0").property("row").value<ChartRow>().note.startsWith("holds in "));
    editor.click("chart gold > 0/remove");
    editor.forecastController();
    QVERIFY(!editor.shows("chart gold > 0"));

    editor.click("answers");
    const auto ending = [&](const QString& player) {
        return editor.item("endings " + player).property("row").value<PlayerEndings>().parts.value(0).shareText;
    };
    QCOMPARE(ending("Random player") + ' ' + ending("Careful"), "100% 0%");
    editor.click("beside Careful/remove");
    QVERIFY(!editor.shows("endings Careful"));
}

void ForecastingTest::aWarningIsDismissedAndAChoiceExplained() {
    Editor editor("");
    editor.openNew(projectOf(
        R"({"variables": [{"id": "gold", "label": "Gold", "external": true}], "pools": [{"id": "main"}]})",
        {R"({"id": "toll", "title": "Toll", "pool": "main", "choices": [{"id": "pay", "label": "Pay", "requires": ["gold >= 5"]}]})"}));
    editor.openEvent("Toll");
    QVERIFY(editor.problems().contains("no-way-out"));
    editor.click("dismissHere");
    editor.fill("dismissReason", "The poor just wait");
    editor.click("confirmDismiss");
    QCOMPARE(editor.json("events/toll.json", "/dismissed") + editor.problems(),
             R"({"no-way-out":"The poor just wait"})");
    editor.click("status");
    editor.click("problemRow/dismiss");
    QVERIFY(editor.problems().contains("no-way-out"));
    editor.click("status");

    editor.click("nextTurn");
    editor.click("card Pay");
    editor.press(Qt::Key_F7);
    editor.settle();
    QCOMPARE(editor.text("why/verdict"), "“Pay” cannot be taken now.");
    QCOMPARE(editor.text("why/no Gold ≥ 5/detail"), "Gold is 0");
}

void ForecastingTest::numbersLeadToPlaythroughs() {
    Editor editor;
    editor.click("tab forecast");
    setCount(editor, "runs", "500");
    showRow(editor, "Captives", "buy_prisoners");
    editor.click("forecast buy_prisoners/branches");
    editor.click("forecast buy_prisoners.no/replay");
    QVERIFY(editor.shows("entry buy_prisoners.no"));
    QVERIFY(editor.preview().pathsJustPlayed().contains("buy_prisoners.no"));

    editor.click("tab forecast");
    const Series& first = editor.forecastController().shown().now->series.front();
    const QString id = qs(first.named->id);
    const Value highest = first.points.back().highest;
    QTest::mouseClick(&editor.window(), Qt::LeftButton, {}, editor.at("chart " + id, 0.96, 0.2));
    editor.settle();
    QCOMPARE(editor.preview().turn(), 40);
    QCOMPARE(editor.valueInPreview(id.toStdString()).toDouble(), highest);

    editor.click("tab forecast");
    editor.click("test0/replay");
    QVERIFY(editor.valueInPreview("props.citizens").toInt() <= 40);
}

void ForecastingTest::crowdingOutIsExplained() {
    Editor editor;
    editor.document().apply("Crowd", {}, [](Document::Draft& draft) {
        appendItem(draft.project, {headFile, "/pools"}, {{"id", "gate"}, {"limit", 1}});
        draft.project.put("events/duke.json", {{"id", "duke"}, {"title", "Duke"}, {"pool", "gate"}, {"priority", 1}});
        draft.project.put("events/beggar.json",
                          {{"id", "beggar"}, {"title", "Beggar"}, {"pool", "gate"}, {"when", {"season == winter"}}});
    });
    editor.click("tab forecast");
    editor.forecastController();
    editor.click("forecast beggar", 0.15);
    QVERIFY(editor.text("story").contains("other events had filled its pool"));
    QCOMPARE(editor.text("gate Season is Winter/share"), "25%");
    QCOMPARE(editor.text("gate Room in “Gate” (1 a turn)/share"), "0%");
    editor.click("showStopped");
    QCOMPARE(editor.preview().turn(), 4);
    QVERIFY(editor.shows("why/yes Season is Winter"));
    QCOMPARE(editor.text("why/no Room in “Gate” (1 a turn)/detail"), "Happened instead: Duke");
}

void ForecastingTest::aConditionLeadsToWhatChangesIt() {
    Editor editor;
    editor.document().apply("Add", {}, [](Document::Draft& draft) {
        appendItem(draft.project, {headFile, "/variables"}, {{"id", "cursed"}, {"label", "Cursed"}, {"type", "bool"}});
        draft.project.put("events/ghost.json", Json::parse(R"({"id": "ghost", "title": "Ghost", "pool": "nature",
            "when": ["cursed"], "effects": ["cursed = false"]})"));
        draft.project.put("events/witch.json", Json::parse(R"({"id": "witch", "title": "Witch", "pool": "nature",
            "when": ["turn == 30"], "effects": ["cursed = true"], "outcomes": [{"id": "spell", "title": "Spell",
            "chance": 50, "effects": ["fire toad"]}, {"id": "dud", "when": ["turn > 5", "turn < 3"]}]})"));
        draft.project.put("events/toad.json", {{"id", "toad"}, {"title", "Toad"}});
    });
    editor.click("tab forecast");
    editor.forecastController();
    showRow(editor, "Ghost", "ghost");
    QCOMPARE(editor.text("cause0/how"), "sets Cursed · 100% of players see it");
    QVERIFY(!editor.shows("cause1"));
    editor.click("cause0");
    QCOMPARE(editor.document().focus().node.file, "events/witch.json");
    QVERIFY(editor.shows("gate Turn = 30"));

    showRow(editor, "Toad", "toad");
    editor.fill("forecastFilter", "Witch");
    editor.click("cause0");
    QVERIFY(editor.item("forecast witch.spell").property("current").toBool());
    QCOMPARE(editor.text("cause0/how"), "leads to it · 100% of players see it");
    editor.click("forecast witch.dud", 0.15);
    QVERIFY(editor.text("story").contains("can never hold together"));
    QVERIFY(!editor.shows("cause0"));

    editor.click("save");
    editor.workspace().openExample("court");
    editor.click("tab forecast");
    setCount(editor, "runs", "100");
    editor.fill("forecastFilter", "A stiff greeting");
    editor.click("forecast greet_wounded", 0.15);
    for (const char* cause : {"cause0/how", "cause1/how"}) QVERIFY(editor.text(cause).contains("Wounded"));
}

void ForecastingTest::aTestIsAddedAndMetByASweep() {
    Editor editor;
    editor.openEvent("Locusts");
    editor.click("tab forecast");
    setCount(editor, "runs", "1000");
    editor.click("testsAdd");
    editor.click("test2/that/subject");
    editor.search("times(locusts) < 2");
    editor.fill("test2/atLeastBox", "80");
    editor.forecastController();
    QCOMPARE(editor.item("test2/state").property("name"), "circle-x");
    editor.click("export");
    QCOMPARE(editor.text("doubts"), "1 balance test fails.");
    editor.press(Qt::Key_Escape);
    editor.click("tab events");
    editor.click("failingTests");

    editor.click("sweep/knob");
    editor.search("Locusts chance");
    Editor::waitUntil("the sweep is done", [&] { return editor.shows("sweep/apply"); });
    editor.click("sweep/apply");
    editor.forecastController();
    QCOMPARE(editor.item("test2/state").property("name"), "circle-check");
    // Fewer than 2 in 10 summers has 85% at a chance of 7, and at 8 only 81%, which is too close.
    QVERIFY(std::abs(editor.json("events/nature/locusts.json", "/chance").toInt() - 7) <= 1);
    QVERIFY(!editor.forecastController().shown().now->verdicts.back().isClose());
    QVERIFY(!editor.shows("failingTests"));
    Editor::waitUntil("the sweep is done again", [&] { return editor.shows("sweep/note"); });
    QCOMPARE(editor.text("sweep/note"), "The present value meets what is wanted.");
    editor.pick("forecastScenario", "Rich city");
    editor.forecastController();
    QCOMPARE(editor.item("sweep/metric").property("label"), "");
}

void ForecastingTest::whyNotFollowsTurnAndEntity() {
    Editor editor("court");
    editor.document().apply("Add", {}, [](Document::Draft& draft) {
        draft.project.put("events/jubilee.json", Json::parse(R"({"id": "jubilee", "title": "Jubilee", "pool": "own",
            "cast": [{"id": "who", "kind": "character"}], "when": ["who.age > 40", "turn != 1"]})"));
        appendItem(draft.project, {headFile, "/pools"}, {{"id", "own"}, {"each", "character"}});
    });
    editor.openEvent("Jubilee");
    editor.press(Qt::Key_F5, Qt::ControlModifier);
    const Json before = saveWorld(*editor.preview().world());
    editor.press(Qt::Key_F7);
    QCOMPARE(editor.text("why/verdict"), "“Jubilee” happened in this turn.");

    const World& world = *editor.preview().world();
    const Index kind = world.schema().kinds.find("character").value_or(0);
    const Index age = world.schema().kinds[kind].fields.find("age").value_or(0);
    const Index child =
        std::ranges::min(world.state().living[kind], {}, [&](Index one) { return world.state().at({one, age}); });
    editor.click("whom");
    editor.search(qs(world.state().entities[child].id));
    QCOMPARE(editor.text("why/verdict"),
             "“Jubilee” did not happen in this turn for " + editor.item("whom").property("label").toString() + '.');
    QVERIFY(editor.shows("why/yes Turn ≠ 1"));
    QCOMPARE(difference(saveWorld(*editor.preview().world()), before), "");
    editor.preview().rewind(1);
    QVERIFY(editor.at("why/no Turn ≠ 1").y() < editor.at("why/yes Role “who”").y());
    QVERIFY(!editor.text("why/yes Role “who”/detail").endsWith("as an example"));
    editor.click("whom");
    editor.search("Anyone");
    QVERIFY(editor.text("why/yes Role “who”/detail").endsWith(", as an example"));
}

void ForecastingTest::playersEndingsAndTheReport() {
    Editor editor;
    editor.click("tab forecast");
    setCount(editor, "runs", "100");
    const auto glory = [&] {
        return measure(*editor.forecastController().shown().now, "median:props.glory").value_or(0);
    };
    const double usual = glory();
    editor.click("player");
    editor.search("most Glory");
    QVERIFY(glory() > usual);
    editor.click("player");
    editor.search("no_such + 1");
    QCOMPARE(editor.forecastController().runsDone(), 0);
    QVERIFY(editor.forecastController().trouble().contains("no_such"));

    editor.workspace().openExample("roulette");
    editor.click("tab forecast");
    setCount(editor, "runs", "40");
    editor.click("ending0/replay");
    QVERIFY(editor.preview().world()->state().ended);

    editor.click("tab forecast");
    editor.click("report");
    editor.fill("pagePath", "befall.json");
    editor.click("writeReport");
    QVERIFY(readFile(editor.root() + "/befall.json").starts_with('{'));
    editor.fill("pagePath", editor.scratch("report.html"));
    editor.click("writeReport");
    QVERIFY(qs(readFile(editor.scratch("report.html"))).contains("40 runs"));
}

} // namespace befall::test
