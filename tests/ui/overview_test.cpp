#include "tests/support/large_project.h"
#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

void openSmallWorld(Editor& editor) {
    const Project project =
        projectOf(R"({"variables": [{"id": "feud", "type": "bool"}], "formulas": [{"id": "angry", "value": "feud"}]})",
                  {R"({"id": "insult", "effects": ["feud = true", "fire duel"]})", R"({"id": "duel"})",
                   R"({"id": "ambush", "when": ["angry"]})", R"j({"id": "wake", "when": ["times(duel) > 0"]})j",
                   R"({"id": "rain"})"});
    for (const auto& [path, file] : project.files) writeFile(editor.scratch("small/" + qs(path)), file->bytes());
    editor.open(editor.scratch("small"));
    editor.click("view map");
}

QString wiresOf(Editor& editor) {
    const Scene& scene = editor.diagram().scene();
    QStringList wires;
    for (const Wire& wire : scene.wires)
        wires.append(scene.boxes[wire.from].title + ' ' + wire.text + ' ' + scene.boxes[wire.to].title);
    wires.sort();
    return wires.join(", ");
}

QString firstLineOf(Editor& editor) {
    editor.settle();
    std::map<double, QString> lines;
    for (const QQuickItem* item : editor.items())
        if (item->objectName().startsWith("line ")) lines[item->y()] = item->objectName().mid(5);
    return lines.empty() ? "" : lines.begin()->second;
}

} // namespace

void OverviewTest::theMapShowsEachSortOfLink() {
    Editor editor("");
    openSmallWorld(editor);
    QCOMPARE(wiresOf(editor), "Duel history Wake, Insult Feud Ambush, Insult starts Duel");
    QVERIFY(editor.onMap("events/insult.json").x() < editor.onMap("events/duel.json").x());
    QVERIFY(editor.onMap("events/duel.json").x() < editor.onMap("events/wake.json").x());
    editor.click("map/data");
    QCOMPARE(wiresOf(editor), "Duel history Wake, Insult starts Duel");
    editor.click("map/data");

    editor.click("row Wake");
    editor.pick("scope", "Its neighbours");
    QCOMPARE(wiresOf(editor), "Duel history Wake, Insult starts Duel");
    QCOMPARE(editor.diagram().scene().boxes.size(), 3U);
    QTest::mouseDClick(&editor.window(), Qt::LeftButton, {}, editor.onMap("events/insult.json"));
    QCOMPARE(editor.text("heading"), "Insult");
}

void OverviewTest::draggingOnTheMapMakesAChain() {
    Editor editor("");
    openSmallWorld(editor);
    editor.drag(editor.onMap("events/wake.json"), editor.onMap("events/rain.json"));
    QCOMPARE(editor.json("events/wake.json", "/effects"), R"(["fire rain in 1 turn"])");
    QVERIFY(wiresOf(editor).contains("Wake starts Rain"));
    editor.press(Qt::Key_Left);
    QCOMPARE(editor.text("idBox"), "duel");
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!wiresOf(editor).contains("Rain"));
}

void OverviewTest::aLargeMapHasAMinimap() {
    Editor editor("");
    writeLargeProject(editor.scratch("large"), 300);
    editor.open(editor.scratch("large"));
    editor.click("view map");
    editor.pick("scope", "All events");
    const Scene& scene = editor.diagram().scene();
    QCOMPARE(scene.boxes.size(), 300U);
    QCOMPARE(scene.frames.size(), 3U);
    for (const Box& box : scene.boxes)
        QCOMPARE(std::ranges::count_if(scene.boxes, [&](const Box& other) { return other.rect.intersects(box.rect); }),
                 1);

    const Camera& camera = *editor.diagram().camera();
    QVERIFY(camera.visible().contains(scene.bounds));
    while (camera.zoom() < 0.6) editor.press(Qt::Key_Equal, Qt::ControlModifier);
    editor.drag(editor.at("minimap"), editor.at("minimap", 0.3, 0.4));
    QVERIFY(camera.visible().right() < scene.bounds.center().x() ||
            camera.visible().bottom() < scene.bounds.center().y());
}

void OverviewTest::theTableSortsFiltersAndEditsMany() {
    Editor editor("");
    writeLargeProject(editor.scratch("large"), 12);
    editor.open(editor.scratch("large"));
    editor.click("view table");
    editor.click("line Rumour 2/title");
    editor.clickWith("line Rumour 4/title", Qt::ShiftModifier);
    editor.clickWith("line Rumour 3/title", Qt::ControlModifier);
    editor.click("line Rumour 4/chance");
    editor.type("5");
    editor.press(Qt::Key_Return);
    const auto chances = [&] {
        QStringList all;
        for (const char* number : {"2", "3", "4"})
            all.append(editor.json(std::string("events/group0/event") + number + ".json", "/chance"));
        return all.join(' ');
    };
    QCOMPARE(chances(), "5 20 5");
    editor.fill("bulk/chance", "100");
    editor.fill("bulk/tags/new", "late");
    editor.press(Qt::Key_Return);
    editor.click("sort chance");
    QCOMPARE(firstLineOf(editor), "Rumour 0");
    editor.click("sort chance");
    editor.click("line Rumour 4/title");
    editor.press(Qt::Key_Home);
    QCOMPARE(editor.text("idBox"), "event4");

    editor.fill("tableFilter", "late");
    editor.press(Qt::Key_Down);
    editor.press(Qt::Key_A, Qt::ControlModifier);
    QCOMPARE(editor.text("bulk/count"), "2 selected");
    editor.click("undo");
    QCOMPARE(chances(), "100 20 100");
    editor.click("undo");
    QCOMPARE(chances(), "5 20 5");
}

void OverviewTest::eventsMoveBetweenGroups() {
    Editor editor;
    const std::string bytes = editor.document().project().find("events/trade/horse_fair.json")->bytes();
    QMetaObject::invokeMethod(&editor.item("eventList"), "positionViewAtEnd");
    editor.clickWith("row Horse fair", Qt::ControlModifier);
    editor.drag(editor.at("row Horse fair"), editor.at("row War"));
    QVERIFY(editor.document().project().find("events/war/horse_fair.json"));
    QCOMPARE(editor.document().project().find("events/war/horse_fair.json")->bytes(), bytes);
    QCOMPARE(editor.document().events().fileOf("buy_prisoners"), "events/war/buy_prisoners.json");
    editor.press(Qt::Key_M, Qt::ControlModifier);
    editor.search("../Late game");
    editor.click("save");
    QVERIFY(QFile::exists(editor.root() + "/events/late_game/horse_fair.json"));
    QVERIFY(!QFile::exists(editor.root() + "/events/trade/horse_fair.json"));
    QCOMPARE(editor.problems(), "");
}

void OverviewTest::goToAnythingAndBack() {
    Editor editor;
    const auto goTo = [&](const QString& words) {
        editor.press(Qt::Key_K, Qt::ControlModifier);
        editor.search(words);
    };
    goTo("locu");
    QCOMPARE(editor.text("titleBox"), "Locusts");
    goTo("stock.money");
    QCOMPARE(editor.json(headFile, editor.document().focus().thing.pointer + "/id"), R"("stock.money")");
    editor.click("uses/use");
    QVERIFY(editor.json(editor.document().focus().node.file, editor.document().focus().node.pointer)
                .contains("stock.money"));
    goTo("table view");
    QVERIFY(editor.shows("table"));

    for (int i = 0; i < 3; ++i) editor.press(Qt::Key_Left, Qt::AltModifier);
    QCOMPARE(editor.text("titleBox"), "Locusts");
    editor.click("back");
    QCOMPARE(editor.text("titleBox"), "Captives for sale");
    QVERIFY(!editor.item("back").isEnabled());
    editor.click("forward");
    editor.press(Qt::Key_Right, Qt::AltModifier);
    QVERIFY(editor.shows("worldForm"));

    editor.click("menu");
    editor.click("item Map view");
    QVERIFY(editor.shows("map"));
}

void OverviewTest::textsAreReplaced() {
    Editor editor;
    const std::string captives = "events/trade/buy_prisoners.json";
    editor.press(Qt::Key_H, Qt::ControlModifier);
    editor.type("plural");
    QCOMPARE(editor.text("found"), "");
    editor.fill("find", "coin");
    editor.fill("replacement", "thaler");
    const QString found = editor.text("found");
    editor.click("hit0/replace");
    QVERIFY(editor.text("found") != found);
    editor.click("replaceAll");
    QVERIFY(editor.json(captives, "/text").contains("{price, plural, one {# thaler} other {# thalers}}"));
    QCOMPARE(editor.problems(), "");
    editor.click("undo");
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());

    editor.pick("replacing/language", "Українська");
    editor.fill("find", "бранці");
    editor.click("replaceAll");
    QVERIFY(editor.json("locales/uk.json", "/strings/buy_prisoners.title/text").contains("thaler"));
}

void OverviewTest::idsFollowTitlesInALargeProject() {
    Editor editor("");
    writeLargeProject(editor.scratch("large"), 300);
    editor.open(editor.scratch("large"));
    editor.click("port");
    editor.click("option New event");
    // Faster than it compiles, and saved at once.
    for (const char letter : std::string("The long night")) QTest::keyClick(&editor.window(), letter);
    QTest::keyClick(&editor.window(), Qt::Key_S, Qt::ControlModifier);
    QVERIFY(QFile::exists(editor.root() + "/events/group0/the_long_night.json"));
    QVERIFY(qs(readFile(editor.root() + "/events/group0/event0.json")).contains("fire the_long_night"));
    QCOMPARE(editor.text("titleBox"), "The long night");
    QCOMPARE(editor.problems(),
             "events/group0/the_long_night.json:1: warning: This event has no text and does nothing. [empty-event]\n");
}

} // namespace befall::test
