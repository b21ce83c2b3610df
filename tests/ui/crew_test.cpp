#include "tests/ui/ui_tests.h"

#include <QClipboard>
#include <QGuiApplication>

namespace befall::test {
namespace {

void pasteRows(Editor& editor, const QString& rows) {
    QGuiApplication::clipboard()->setText(rows);
    editor.click("pasteRows");
}

/// All the words in an item.
QString wordsIn(Editor& editor, const QString& name) {
    const QQuickItem* whole = &editor.item(name);
    QStringList words;
    for (const QQuickItem* one : editor.items())
        if (one->inherits("QQuickText") && whole->isAncestorOf(one)) words.append(one->property("text").toString());
    return words.join('|');
}

void makeCrew(Editor& editor) {
    editor.click("newProject");
    editor.type("Whaler");
    editor.fill("projectFolder", editor.scratch("games"));
    editor.click("makeProject");
    editor.click("tab world");
    editor.click("add kinds");
    editor.fill("worldForm/idBox", "sailor");
    editor.press(Qt::Key_Return);
    editor.click("fieldsAdd");
    editor.type("Opinion");
    editor.pick("keysSelect", "One value for each: Sailor");
    editor.click("add scenarios");
    editor.type("Voyage");
    pasteRows(editor, "Ada\nBo\nCai\nDag\nEli\nFay\nGus\nHal\nIda\nJo\n");
    editor.click("sheet sailor.opinion");
    editor.fill("entity0/cell1Box", "-10");
    editor.fill("entity1/cell0Box", "-10");
}

QString opinionOf(Editor& editor, const char* who, const char* ofWhom) {
    const World& world = *editor.preview().world();
    const Index slot = world.schema().kinds[0].fields.find("opinion").value_or(0);
    const auto numberOf = [&](const char* id) {
        const auto& all = world.state().entities;
        return static_cast<Index>(std::ranges::find(all, id, &Entity::id) - all.begin());
    };
    return QString::number(world.state().at({numberOf(who), slot, numberOf(ofWhom)}));
}

} // namespace

void CrewTest::aQuarrelIsBuiltFromNothingInForms() {
    Editor editor("");
    makeCrew(editor);
    editor.click("tab events");
    editor.pick("newEvent", "Yes or no");
    editor.type("Quarrel");
    editor.click("castAdd");
    editor.click("castAdd");
    editor.addRow("role1/where", "hero.opinion", "<", "0");
    editor.fill("textBox", "Sharp words.");
    editor.click("addWording");
    editor.type("Cold silence.");

    editor.click("card Yes");
    editor.fill("labelBox", "Pay");
    editor.click("priceAdd");
    editor.click("option Money");
    editor.fill("price0/amount", "40");
    editor.click("card No");
    editor.fill("labelBox", "Take a side");
    editor.addRow("effects", "target.opinion", "lose", "20");
    editor.click("effects0/lasts");
    editor.fill("effects0/duration", "1");
    editor.pick("effects0/durationUnit", "year");
    editor.click("card Quarrel");
    editor.click("choicesAdd");
    editor.type("Ask");
    editor.fill("textBox", "He started it.");
    editor.click("fit");
    editor.drag(editor.at("card Ask", 1), editor.at("card Quarrel"));
    editor.click("card Ask");
    editor.addRow("when", "quarrel ask", "not this turn", "");

    const std::string file = "events/quarrel.json";
    QCOMPARE(editor.json(file, "/choices/0/cost"), R"({"stock.money":40})");
    QCOMPARE(editor.json(file, "/choices/1/effects"), R"(["target.opinion[hero] -= 20 for 1 year"])");
    QCOMPARE(editor.json(file, "/choices/2/goto"), R"("quarrel")");
    QCOMPARE(editor.problems(), "");

    editor.click("nextTurn");
    const QString wording = editor.text("offer quarrel/offerText");
    QVERIFY(wordsIn(editor, "preview pay").contains("costs 40 Money"));
    QVERIFY(wordsIn(editor, "preview take_a_side").contains("for 4 turns"));
    editor.click("answer ask");
    QCOMPARE(editor.text("offer quarrel/reply"), "He started it.");
    QVERIFY(!editor.shows("answer ask"));
    editor.click("answer take_a_side");
    const auto both = [&] { return opinionOf(editor, "ada", "bo").toInt() + opinionOf(editor, "bo", "ada").toInt(); };
    for (int turn = 0; turn < 4; ++turn) {
        QCOMPARE(both(), -40);
        editor.click("nextTurn");
    }
    QCOMPARE(both(), -20);
    const Entry& last = editor.preview().world()->journal().log.back();
    QVERIFY(!wording.isEmpty() && last.node->id == "quarrel");
    editor.click("answer pay");
    QCOMPARE(editor.valueInPreview("stock.money"), "10");
    std::set<std::string> wordings;
    for (int turn = 0; turn < 12; ++turn) {
        editor.click("nextTurn");
        if (!editor.shows("offer quarrel")) continue;
        QVERIFY(!editor.item("answer pay").isEnabled());
        QVERIFY(wordsIn(editor, "offer quarrel").contains("Too little: Money"));
        wordings.insert(editor.text("offer quarrel/offerText").toStdString());
    }
    QCOMPARE(wordings.size(), 2U);
}

void CrewTest::theTableSortsFiltersAndRoundTrips() {
    Editor editor("");
    makeCrew(editor);
    const std::string file = "scenarios/voyage.json";
    QCOMPARE(editor.json(file, "/entities/0/values"), R"({"name":"Ada","opinion":{"bo":-10}})");
    pasteRows(editor, "\tJo\tAda\r\ncai\t5\t−7\r\n");
    QCOMPARE(editor.json(file, "/entities/2/values/opinion"), R"({"jo":5,"ada":-7})");
    editor.click("heading Ada");
    QCOMPARE(editor.text("entity0/name") + editor.text("entity1/name"), "BoCai");

    editor.click("sheet sailor");
    editor.fill("entityFilter", "gus");
    QVERIFY(!editor.shows("entity1"));
    editor.fill("entity0/cell0Box", "=Gus");
    editor.click("copyRows");
    QCOMPARE(QGuiApplication::clipboard()->text(), "Name\n'=Gus\n");
    const QString before = editor.json(file, "");
    editor.click("pasteRows");
    QCOMPARE(editor.json(file, ""), before);
    editor.pick("entity0/itemMenu", "Duplicate");
    QCOMPARE(editor.json(file, "/entities/10/id"), R"("gus_2")");
    editor.pick("entity0/itemMenu", "Remove");
    QVERIFY(!editor.json(file, "").contains("\"ada\""));
    editor.click("entitiesAdd");
    editor.type("Kit");
    QCOMPARE(editor.json(file, "/entities/10/id"), R"("kit")");

    editor.click("setupAdd");
    editor.search("money");
    editor.pick("setup0/itemMenu", "A random amount");
    editor.fill("setup0/operand", "-5");
    editor.fill("setup0/upTo/box", "20");
    QCOMPARE(editor.json(file, "/setup/0"), R"j("stock.money += random(-5, 20)")j");
    QVERIFY2(!editor.problems().contains("error"), qPrintable(editor.problems()));
}

void CrewTest::theFirstNewerEditRaisesTheFormat() {
    Editor editor("");
    editor.openNew(projectOf(R"({"variables": [{"id": "gold", "min": 0, "start": 9}], "pools": [{"id": "main"}]})",
                             {R"({"id": "toll", "title": "Toll", "pool": "main", "status": "mine",
                                  "choices": [{"id": "pay", "label": "Pay", "effects": ["gold -= 5"]}, {"id": "no"}]})"}));
    editor.click("card Pay");
    editor.click("makePrice");
    QCOMPARE(editor.json(headFile, "/format"), "2");
    QCOMPARE(editor.json("events/toll.json", "/choices/0"), R"({"id":"pay","label":"Pay","cost":{"gold":5}})");
    QCOMPARE(editor.json("events/toll.json", "/data"), R"({"status":"mine"})");
    QVERIFY(editor.text("news").contains("format 2") && editor.text("news").contains("status"));
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());
}

void CrewTest::statusIsSetForManyAndFiltered() {
    Editor editor;
    editor.click("row Horse fair");
    editor.clickWith("row Captives for sale", Qt::ControlModifier);
    editor.click("status draft");
    for (const char* file : {"events/trade/horse_fair.json", "events/trade/buy_prisoners.json"})
        QCOMPARE(editor.json(file, "/status"), R"("draft")");
    editor.click("row Captives for sale");
    QVERIFY(editor.shows("offer buy_prisoners"));
    editor.click("status off");
    QVERIFY(!editor.shows("offer buy_prisoners"));
    editor.pick("statusFilter", "Draft");
    QVERIFY(editor.shows("row Horse fair") && !editor.shows("row Captives for sale"));

    for (const bool withDrafts : {false, true}) {
        editor.click("export");
        editor.fill("packPath", editor.scratch("city.json"));
        if (withDrafts) editor.click("withDrafts");
        editor.click("writePack");
        QCOMPARE(qs(readFile(editor.scratch("city.json"))).contains("Horse fair"), withDrafts);
    }
}

void CrewTest::aModifierIsBuiltAndExplained() {
    Editor editor("");
    editor.openNew(projectOf(R"({"format": 2, "variables": [{"id": "gold", "start": 9}], "pools": [{"id": "main"}]})",
                             {R"({"id": "theft", "title": "Theft", "pool": "main", "chance": 10})"}));
    editor.click("addModifier");
    editor.search("gold");
    editor.fill("modifier0/when0/operand", "5");
    editor.fill("modifier0/amount", "25");
    QCOMPARE(difference(Json::parse(editor.json("events/theft.json", "/chance").toStdString()),
                        Json::parse(R"({"base": 10, "modifiers": [{"when": ["gold > 5"], "add": 25}]})")),
             "");
    editor.click("nextTurn");
    editor.click("whyNot");
    const QString told = wordsIn(editor, "why");
    QVERIFY2(told.contains("35") && told.contains("+25, since Gold > 5"), qPrintable(told));
}

void CrewTest::loopsAndPicksAreNarrowedByPickers() {
    Editor editor("");
    Project project = projectOf(R"({"format": 2, "pools": [{"id": "main"}],
                                    "kinds": [{"id": "sailor", "variables": [{"id": "age"}, {"id": "rum"}]}]})",
                                {R"({"id": "ration", "title": "Ration", "pool": "main"})"});
    project.put("scenarios/ship.json", Json::parse(R"({"id": "ship", "entities": [
        {"id": "boy", "kind": "sailor", "values": {"age": 12}}, {"id": "mate", "kind": "sailor", "values": {"age": 30}},
        {"id": "cook", "kind": "sailor", "values": {"age": 70}}]})"));
    editor.openNew(project);
    const auto effect = [&](const std::string& pointer) {
        return editor.json("events/ration.json", "/effects/" + pointer);
    };
    editor.click("effectsAdd");
    editor.search("repeat for");
    editor.search("one.rum");
    editor.addRow("effects0/among", "one.age", ">", "15");
    editor.fill("effects0/name", "hand");
    editor.click("effectsAdd");
    editor.search("pick at random");
    editor.search("chosen.rum");
    editor.fill("effects2/then0/operand", "10");
    editor.fill("effects1/given0/box", "Lucky");
    editor.addRow("effects1/among", "candidate.rum", ">", "0");
    editor.addRow("effects1/among", "candidate.age", "<", "60");
    QCOMPARE(effect("2"), R"({"if":["lucky != none"],"then":["lucky.rum += 10"]})");
    QCOMPARE(effect("0"), R"({"for":"hand in sailor where hand.age > 15","do":["hand.rum += 1"]})");
    QCOMPARE(effect("1"),
             R"j("let lucky = pick(candidate in sailor where candidate.rum > 0 and candidate.age < 60)")j");
    editor.click("nextTurn");
    const State& state = editor.preview().world()->state();
    QCOMPARE(QString("%1 %2 %3").arg(state.at({1, 1})).arg(state.at({2, 1})).arg(state.at({3, 1})), "0 11 1");

    // Open brackets, and words that would split the list, must not cost the other rows anything.
    editor.pick("effects1/among0/itemMenu", "Edit as a formula");
    editor.fill("effects1/among0/formula", "max(1, 2) > 1 or 1 > 2 ");
    QCOMPARE(effect("1"),
             R"j("let lucky = pick(candidate in sailor where (max(1, 2) > 1 or 1 > 2 ) and candidate.age < 60)")j");
    editor.pick("effects1/among0/itemMenu", "Remove");
    QCOMPARE(editor.text("effects1/among0/operand"), "60");
    editor.pick("effects1/among0/itemMenu", "Remove");
    QCOMPARE(effect("1"), R"j("let lucky = pick(candidate in sailor)")j");
}

void CrewTest::parametersAndPropertiesNeedNoSyntax() {
    Editor editor("");
    editor.openNew(
        projectOf(R"({"format": 2, "variables": [{"id": "gold"}], "properties": [{"id": "mood", "type": "text"}],
                                 "pools": [{"id": "loot", "manual": true}]})",
                  {R"({"id": "chest", "title": "Chest", "pool": "loot", "data": {"mood": "merry"}})"}));
    editor.click("paramsAdd");
    editor.click("effectsAdd");
    editor.search("gold");
    editor.pick("effects0/amountSelect", "amount");
    QCOMPARE(editor.json("events/chest.json", "/effects"), R"(["gold += amount"])");
    editor.click("moreFields");
    QCOMPARE(editor.text("dataBox"), "");
    editor.fill("dataBox", "loud");
    QCOMPARE(editor.json("events/chest.json", "/data"), R"({"value":"loud","mood":"merry"})");
}

} // namespace befall::test
