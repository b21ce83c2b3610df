#include "model/editor/document/settings.h"
#include "tests/ui/ui_tests.h"

namespace befall::test {

void Screenshots::take() {
    Editor editor;
    editor.window().resize(1600, 960);
    const auto shoot = [&](const QString& name) {
        QTest::mouseMove(&editor.window(), {600, 2});
        editor.settle();
        QVERIFY(editor.window().grabWindow().save(BEFALL_SOURCE_DIR "/docs/images/" + name + ".png"));
    };
    editor.click("answer yes");
    editor.press(Qt::Key_F5);
    editor.forecastController();
    shoot("editor");

    editor.openEvent("Locusts");
    editor.fill("chanceBox", "90");
    editor.click("tab forecast");
    editor.forecastController();
    editor.click("sweep/knob");
    editor.search("Locusts chance");
    editor.click("sweep/metric");
    editor.search("Food median");
    editor.fill("sweep/low", "250");
    Editor::waitUntil("the sweep is done", [&] { return editor.shows("sweep/apply"); });
    shoot("forecast");
    editor.click("undo");
    editor.fill("filter", "");
    editor.click("row Captives for sale");

    editor.drag(editor.at("canvas", 0.5, 1), editor.at("canvas", 0.5, 1) + QPoint(0, 330));
    editor.click("view script");
    shoot("script");
    editor.click("view map");
    editor.pick("scope", "All events");
    shoot("map");

    editor.fill("titleBox", "Captives at the ford");
    editor.click("tab translate");
    editor.fill("stringFilter", "buy_prisoners");
    editor.click("string buy_prisoners.text");
    editor.fill("stringFilter", "");
    editor.click("string buy_prisoners.text");
    shoot("translate");
    editor.click("undo");

    editor.click("tab translate");
    editor.click("exportStrings");
    editor.pick("format", "Spreadsheet");
    editor.click("writeStrings");
    const QString sent = editor.root() + "/export/sloboda_uk.csv";
    writeFile(sent, qs(readFile(sent))
                        .replace("Бранці на продаж,", "Полонені на продаж,")
                        .replace(",Сарана,", ",Locusts,")
                        .replace(QRegularExpression(R"((horse_fair\.title,[^,]*,)[^,]*([^\]]*\]))"),
                                 R"(\1Кінний торг\2 Shorter, to fit the card.)")
                        .toStdString());
    editor.fill("stringFilter", "buy_prisoners");
    editor.click("string buy_prisoners.title");
    editor.fill("translation", "Бранці біля брами");
    editor.click("importStrings");
    editor.type("export/sloboda_uk.csv");
    Editor::waitUntil("it is read", [&] { return editor.shows("comment"); });
    shoot("import");
    editor.press(Qt::Key_Escape);
    editor.click("undo");
    editor.click("tab events");

    auto& settings = singletonOf<Settings>(editor.engine());
    settings.setLight(true);
    settings.setLanguage("uk");
    editor.click("view table");
    editor.press(Qt::Key_Down, Qt::ShiftModifier);
    editor.press(Qt::Key_Down, Qt::ShiftModifier);
    shoot("table");
}

} // namespace befall::test
