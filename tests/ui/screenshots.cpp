#include "model/editor/document/settings.h"
#include "tests/ui/ui_tests.h"

#include <QDir>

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

void Screenshots::film() {
    Editor editor;
    editor.window().resize(1280, 800);
    QVERIFY(QDir().mkpath(BEFALL_BINARY_DIR "/tour"));
    int frames = 0;
    const auto show = [&](int count) {
        QTest::mouseMove(&editor.window(), {600, 2});
        editor.settle();
        const QImage picture = editor.window().grabWindow();
        for (int i = 0; i < count; ++i)
            QVERIFY(picture.save(QString(BEFALL_BINARY_DIR "/tour/%1.png").arg(++frames, 3, 10, QChar('0'))));
    };
    const auto write = [&](const QString& words) {
        for (const QString& word : words.split('|')) {
            editor.type(word);
            show(1);
        }
    };
    editor.forecastController();
    show(12);
    editor.pick("newEvent", "Yes or no");
    write("A |wandering |fiddler");
    editor.fill("textBox", "");
    write("He |will |play |all |night |for |ten |coins.");
    editor.click("card Yes");
    editor.fill("labelBox", "Pay him");
    show(3);
    editor.addRow("effects", "money", "lose", "10");
    show(4);
    editor.click("makePrice");
    show(3);
    editor.addRow("effects", "faith", "gain", "3");
    editor.click("restart");
    editor.click("nextTurn");
    editor.forecastController();
    show(10);
    editor.click("offer a_wandering_fiddler/answer pay_him");
    show(8);
    editor.click("tab forecast");
    editor.forecastController();
    show(16);
    editor.click("tab translate");
    editor.fill("stringFilter", "fiddler");
    editor.press(Qt::Key_Return);
    write("Мандрівний |скрипаль");
    show(10);
}

} // namespace befall::test
