#include "model/editor/document/navigation.h"
#include "tests/ui/ui_tests.h"

namespace befall::test {

void WorldTest::aCharacterGameIsBuiltInForms() {
    Editor editor("");
    editor.click("newProject");
    editor.type("Duel");
    editor.fill("projectFolder", editor.scratch("games"));
    editor.click("makeProject");
    const auto name = [&](const QString& id) {
        editor.fill("worldForm/idBox", id);
        editor.press(Qt::Key_Return);
    };
    editor.click("tab world");
    editor.click("add enums");
    name("trait");
    editor.fill("enumValue0/labelBox", "Brave");
    editor.click("fieldsAdd");
    editor.type("Might");
    editor.fill("enumValue0/cellBox", "3");

    editor.click("add kinds");
    name("Knight");
    editor.click("fieldsAdd");
    editor.type("Traits");
    editor.click("typeSelect");
    editor.search("Set of trait");

    editor.click("add scenarios");
    editor.type("Field");
    for (const QString knight : {"Anna", "Paul"}) {
        editor.click("entitiesAdd");
        editor.type(knight);
    }

    editor.click("tab events");
    editor.pick("newEvent", "Yes or no");
    editor.type("Dubbing");
    editor.click("card Yes");
    editor.click("castAdd");
    editor.click("effectsAdd");
    editor.click("option target › Traits");
    editor.click("effects0/lasts");
    editor.fill("effects0/duration", "2");
    editor.click("effectsAdd");
    editor.click("option Write a formula…");
    editor.type("stock.money += sum(t.might for t in target.traits)");
    editor.click("effectsAdd");
    editor.search("make a person");
    editor.press(Qt::Key_Return);
    editor.press(Qt::Key_Return);
    editor.type("Page");
    QCOMPARE(editor.text("effects2/formula"), "spawn knight with name = \"Page\"");
    QCOMPARE(editor.problems(), "");

    editor.click("nextTurn");
    editor.click("answer yes");
    editor.pick("target", "Paul");
    QCOMPARE(editor.valueInPreview("stock.money"), "53");
    QCOMPARE(editor.text("coming"), "Brave ends · Paul");
    editor.click("save");
    QVERIFY(
        qs(readFile(editor.scratch("games/Duel/events/dubbing.json"))).contains("target.traits += brave for 2 turns"));
}

void WorldTest::everyThingOfTheExamplesShows() {
    QFETCH(QString, example);
    Editor editor("");
    editor.openNew(exampleProject(example));
    const Project project = editor.document().project();
    std::vector<Address> things;
    for (const char* list : {"variables", "pools", "formulas", "enums", "kinds", "texts", "signals", "properties"})
        for (std::size_t i = 0; i < listIn(project.json(headFile), list).size(); ++i)
            things.push_back(Address{headFile, ""}.child(list).child(i));
    for (const std::string& file : project.filesIn("scenarios")) things.push_back({file, ""});
    for (const Address& thing : things) {
        singletonOf<Navigation>(editor.engine()).select(addressText(thing));
        QCOMPARE(editor.text("worldForm/idBox"), qs(idOf(valueAt(project, thing))));
    }
    QVERIFY(!editor.document().isDirty());
}

} // namespace befall::test
