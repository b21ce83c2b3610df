#include "model/edit/edits.h"
#include "model/editor/document/navigation.h"
#include "tests/support/long_forms.h"
#include "tests/support/play_json.h"
#include "tests/ui/ui_tests.h"

#include <QMimeData>
#include <QProcess>

namespace befall::test {

void AuthoringTest::aNewEventPlaysFromItsPackAsInThePreview() {
    Editor editor;
    QVERIFY(editor.preview().turn() >= 3);
    QVERIFY(editor.shows("offer buy_prisoners"));

    editor.pick("newEvent", "Yes or no");
    editor.type("A fiddler");
    editor.fill("textBox", "You have {mon");
    editor.press(Qt::Key_Return);
    editor.addRow("when", "money", ">", "20");
    editor.click("card Yes");
    editor.fill("labelBox", "Pay him");
    editor.fill("textBox", "Nobody <b>sleeps</b>.");
    editor.addRow("effects", "money", "lose", "10");
    editor.addRow("effects", "faith", "gain", "3");
    editor.addRow("requires", "money", "≥", "10");
    const std::string file = "events/trade/a_fiddler.json";
    QCOMPARE(editor.json(file, "/when"), R"(["stock.money > 20"])");
    QCOMPARE(editor.json(file, "/choices/0/effects"), R"(["stock.money -= 10","props.faith += 3"])");
    QCOMPARE(editor.problems(), "");

    editor.click("restart");
    int answers = 0;
    for (int turn = 1; turn <= 10; ++turn) {
        editor.click("nextTurn");
        if (!editor.shows("offer a_fiddler")) continue;
        QCOMPARE(editor.text("offer a_fiddler/offerText"), "You have " + editor.valueInPreview("stock.money"));
        editor.click("offer a_fiddler/answer pay_him");
        QCOMPARE(editor.text("entry a_fiddler.pay_him"), "Pay him \u2063Nobody <b>sleeps</b>.");
        ++answers;
    }
    QVERIFY(answers >= 2);

    editor.click("export");
    editor.fill("packPath", editor.scratch("out/city.json"));
    editor.click("withStandIns");
    editor.click("writePack");
    QVERIFY(QFile::exists(editor.scratch("out/images/buy_prisoners.svg")));
    QProcess command;
    command.start(BEFALL_BINARY_DIR "/bin/befall", {"play", editor.scratch("out/city.json"), "--turns", "10",
                                                    "--player", "ignore", "--answer", "a_fiddler=pay_him", "--json"});
    QVERIFY(command.waitForFinished());
    QCOMPARE(command.exitCode(), 0);
    const Json fromPack = parseJson(command.readAllStandardOutput().toStdString()).value;
    QVERIFY(member(fromPack, "log").size() > 30);
    QCOMPARE(difference(fromPack, playJson(*editor.preview().world(), 0)), "");
}

void AuthoringTest::aFormulaCompletesAndShowsItsErrorInPlace() {
    Editor editor;
    editor.click("whenAdd");
    editor.click("option Write a formula…");
    editor.type("props.gl");
    editor.press(Qt::Key_Tab);
    editor.type(" > 1 and stock.fod > 1");
    QCOMPARE(editor.text("when2/formula"), "props.glory > 1 and stock.fod > 1");
    QCOMPARE(editor.text("when2/problem"), R"(No variable "stock.fod". Did you mean "stock.food"?)");
    QVERIFY(editor.text("notice").contains("has an error"));

    editor.openEvent("Locusts");
    editor.click("status");
    editor.click("problemRow");
    QTRY_VERIFY(editor.item("when2/formula").hasActiveFocus());
    editor.click("when2/createVariable");
    QCOMPARE(editor.document().compiled().count(Severity::Error), 0);
    QVERIFY(editor.text("when2/problem").contains("nothing sets it"));
    QVERIFY(editor.document().schema().variables.find("stock.fod").has_value());
}

void AuthoringTest::oddsAreDragged() {
    Editor editor;
    editor.click("card Meet him");
    editor.drag("outcome0/oddsBar", 0.3, 0.75);
    const int chance = editor.json("events/trade/buy_prisoners.json", "/choices/0/outcomes/0/chance").toInt();
    QVERIFY2(chance > 70 && chance < 90, qPrintable(QString::number(chance)));
    editor.click("undo");
    QVERIFY(!editor.document().isDirty());

    editor.click("card Captives for sale");
    QVERIFY(editor.shows("choice0/shares"));
    editor.openEvent("Raiders at dawn"); // where the odds depend on play
    QVERIFY(!editor.shows("choice0/shares") && !editor.shows("choice1/shares"));
}

void AuthoringTest::aDroppedPictureIsCopiedIn() {
    Editor editor;
    const auto drop = [&](const QString& file, const std::string& bytes) {
        writeFile(editor.scratch(file), bytes);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.scratch(file))});
        const QPoint point = editor.item("picture").mapToScene({10, 10}).toPoint();
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF entry = point;
#else
        const QPoint entry = point;
#endif
        QDragEnterEvent enter(entry, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QCoreApplication::sendEvent(&editor.window(), &release);
    };
    drop("notes.png", "Not a picture");
    QVERIFY(editor.text("inspector/problem").contains("not a picture"));
    const std::string square =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>)";
    drop("locusts.svg", square);
    QCOMPARE(editor.json("events/trade/buy_prisoners.json", "/image"), R"("images/locusts_2.svg")");
    QCOMPARE(readFile(editor.document().project().root + "/images/locusts_2.svg"), square);
}

void AuthoringTest::renamingFollowsEveryUse() {
    Editor editor;
    editor.fill("idBox", "locusts");
    editor.press(Qt::Key_Return);
    QVERIFY(editor.text("id/problem").contains("taken"));
    editor.fill("idBox", "captives");
    editor.press(Qt::Key_S, Qt::ControlModifier);
    const QString root = editor.document().project().root;
    QVERIFY(!QFile::exists(root + "/events/trade/buy_prisoners.json"));
    QVERIFY(qs(readFile(root + "/events/trade/captives.json")).contains(R"("was": ["buy_prisoners"])"));
    QVERIFY(qs(readFile(root + "/locales/uk.json")).contains("\"captives.yes.label\""));
    QCOMPARE(editor.problems(), "");
    QVERIFY(editor.shows("offer captives"));
}

void AuthoringTest::exportTellsOfSavesAndRemembers() {
    Editor editor;
    const QString pack = editor.scratch("city.pack");
    const auto waitFor = [&](const char* name, const QString& words) {
        Editor::waitUntil(name, [&] { return editor.text(name).contains(words); });
    };
    editor.click("export");
    waitFor("packSummary", " kB");
    QCOMPARE(editor.text("language uk"), "Українська, 100% translated");
    editor.fill("packPath", pack);
    editor.click("language uk");
    editor.click("writePack");
    QVERIFY(!qs(readFile(pack)).contains("монет"));

    editor.click("export");
    QCOMPARE(editor.text("packPath"), QDir::toNativeSeparators(pack));
    waitFor("saves", "city.pack load whole");
    editor.press(Qt::Key_Escape);
    editor.openEvent("Wolves");
    editor.click("deleteNode");
    editor.click("export");
    waitFor("impact0", "\"Wolves\" is gone");
    QVERIFY(editor.shows("replaced"));
    editor.fill("olderPath", editor.root() + "/befall.json");
    waitFor("saves", "not a Befall pack");
    QVERIFY(!editor.shows("replaced"));
}

void AuthoringTest::deletingWhatIsUsedAsksFirst() {
    Editor editor;
    editor.click("deleteNode");
    QVERIFY(!editor.document().isDirty());
    editor.click("deleteAnyway");
    QVERIFY(editor.problems().contains("No event \"buy_prisoners\""));
    editor.click("export");
    QVERIFY(!editor.shows("writePack"));
    editor.click("showProblems");
    QVERIFY(editor.shows("problemRow"));
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(editor.text("titleBox"), "Captives for sale");
    QCOMPARE(editor.problems(), "");
}

void AuthoringTest::everyCardOfTheExamplesShows() {
    QFETCH(QString, example);
    Editor editor(example);
    editor.click("moreFields");
    const Compiled compiled = editor.document().compiled();
    for (Index place = 0; place < compiled.placesTaken; ++place) {
        const Node& node = *compiled.rules->node(place);
        singletonOf<Navigation>(editor.engine()).open(addressText({compiled.eventFiles[node.event], node.pointer}));
        QCOMPARE(editor.text("inspector/idBox"), qs(node.id));
    }
    QVERIFY(!editor.document().isDirty());
}

void AuthoringTest::aLongFormMakesOnlyTheRowsInView() {
    Editor editor("");
    editor.openNew(longForms(600, 1, 1));
    editor.click("tab world");
    editor.click("row Long");
    const auto rowsMade = [&] {
        return std::ranges::count_if(editor.items(),
                                     [](const QQuickItem* one) { return one->objectName().startsWith("enumValue"); });
    };
    editor.item("enumValue12");
    QVERIFY(rowsMade() < 40);

    editor.click("enumValuesAdd");
    editor.item("enumValue600");
    editor.type("Last");
    QCOMPARE(editor.json(headFile, "/enums/0/values/600/label"), R"("Last")");
    editor.item("enumValue595");
    QVERIFY(!editor.shows("enumValue12"));
    QVERIFY(rowsMade() < 40);

    // The keyboard reaches rows that did not exist when it set out.
    for (int step = 0; step < 90; ++step) QTest::keyClick(&editor.window(), Qt::Key_Backtab, Qt::ShiftModifier);
    editor.type("!");
    QVERIFY(editor.json(headFile, "/enums/0/values/570/label").contains('!'));
}

void AuthoringTest::aProblemInAFarRowIsReachedByOneClick() {
    Editor editor("");
    Project project = longForms(1, 300, 1);
    project.put("scenarios/start.json", Json::parse(R"({"id": "start", "values": {"x280": "oops"}})"));
    editor.openNew(project);
    editor.click("status");
    editor.click("problemRow");
    QTRY_VERIFY(editor.shows("x280Box") && editor.item("x280Box").hasActiveFocus());
    editor.type("7");
    QCOMPARE(editor.json("scenarios/start.json", "/values/x280"), "7");
}

void AuthoringTest::aPickerIsMarkedUntilItsValueIsFixed() {
    Editor editor("");
    Project project = longForms(2, 1, 1);
    appendItem(project, {headFile, "/variables"}, Json::parse(R"({"id": "rank", "type": "long", "start": "gone"})"));
    editor.openNew(project);
    editor.click("status");
    editor.click("problemRow");
    QVERIFY(editor.item("startSelect").property("wrong").toBool());
    editor.pick("startSelect", "Number 1");
    QCOMPARE(editor.problems(), "");
    QVERIFY(!editor.item("startSelect").property("wrong").toBool());
}

void AuthoringTest::aFieldIsNotCarriedToANodeThatLacksIt() {
    Editor editor("");
    editor.openNew(longForms(1, 1, 1));
    editor.click("card Number 0");
    editor.click("labelBox");
    editor.click("toParent");
    QTRY_VERIFY(!editor.shows("labelBox"));
    editor.type("Oops");
    QCOMPARE(editor.json("events/menu.json", "/label"), "null");
}

void AuthoringTest::aDurationKeepsItsUnitWhileItIsRetyped() {
    Editor editor("");
    Project project = longForms(1, 1, 1);
    setValue(project, {headFile, "/calendar"}, Json::parse(R"({"seasons": ["wet", "dry"]})"));
    setValue(project, {"events/menu.json", "/cooldown"}, "2 years");
    editor.openNew(project);
    editor.click("cooldownBox");
    editor.press(Qt::Key_End);
    editor.press(Qt::Key_Backspace);
    QCOMPARE(editor.json("events/menu.json", "/cooldown"), "null");
    editor.type("1.5");
    QCOMPARE(editor.json("events/menu.json", "/cooldown"), R"("1.5 years")");
    QCOMPARE(editor.text("cooldownBox"), "1.5");
}

} // namespace befall::test
