#include "qml/painted/delegates.h"
#include "tests/ui/ui_tests.h"

#include <QRegularExpression>

namespace befall::test {
namespace {

const std::string ferryFile = "events/ferry.json";

void openSmallGame(Editor& editor) {
    editor.openNew(projectOf(
        R"({"variables": [{"id": "gold", "label": "Gold", "min": 0}, {"id": "food", "label": "Food", "min": 0}], "pools": [{"id": "main"}],
            "kinds": [{"id": "man", "variables": [{"id": "hp"}]}]})",
        {R"({"id": "ferry", "title": "Ferry", "pool": "main", "cast": [{"id": "hero", "kind": "man", "optional": true}],
             "when": ["gold < 50"], "text": "{hero_hp}", "choices": [{"id": "pay", "label": "Pay"}, {"id": "no", "label": "No"}]})"}));
}

/// Buttons and boxes that a click can reach, but for those that leave the window or the project.
std::vector<QPoint> clickablePoints(Editor& editor) {
    static const QRegularExpression leaves(
        "^(Choose|Open|Quit|Close the|New project|Save as|Settings|Export|Report)|picture");
    std::vector<QPoint> points;
    for (const QQuickItem* item : editor.items()) {
        const bool isControl = item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput") ||
                               item->inherits("QQuickTextEdit") || item->objectName().startsWith("card ");
        const QPoint point = item->mapToScene({item->width() / 2, std::min(item->height() / 2, 14.0)}).toPoint();
        if (isControl && item->isEnabled() && QRect({}, editor.window().size()).contains(point) &&
            !item->property("text").toString().contains(leaves) && !item->property("tip").toString().contains(leaves))
            points.push_back(point);
    }
    return points;
}

} // namespace

void InputTest::aDoubleClickDoesNotReachWhatAppears() {
    Editor editor("");
    openSmallGame(editor);
    editor.click("tab forecast");
    editor.forecastController();
    const QPoint pencil = editor.at("editEvent");
    editor.doubleClick("editEvent");
    QVERIFY(editor.item("deleteNode").contains(editor.item("deleteNode").mapFromScene(pencil)));
    QVERIFY(editor.shows("titleBox") && !editor.document().isDirty());
    editor.click("deleteNode");
    QVERIFY(editor.document().isDirty());
}

void InputTest::enterAfterATitleGoesOnToTheText() {
    Editor editor("");
    openSmallGame(editor);
    editor.click("moreFields");
    editor.press(Qt::Key_N, Qt::ControlModifier);
    editor.press(Qt::Key_Return);
    editor.type("Flood");
    editor.press(Qt::Key_Return);
    editor.type("The river rises");
    QCOMPARE(editor.json("events/flood.json", "/text"), R"("The river rises")");
}

void InputTest::aShortMenuIsSearchedByTyping() {
    Editor editor("");
    openSmallGame(editor);
    editor.click("role0/itemMenu");
    editor.type("remove");
    QCOMPARE(editor.text("search"), "remove");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.json(ferryFile, "/cast"), "null");
}

void InputTest::aDialogKeepsTheKeyboard() {
    const QTemporaryDir folder;
    const QString root = folder.path();
    {
        Editor editor("");
        openSmallGame(editor);
        editor.fill("titleBox", "Unsaved");
        const auto isCopy = [](const auto& file) { return file.first.contains(QRegularExpression("editor-.*json$")); };
        Editor::waitUntil("the copy is kept", [&] {
            const auto files = snapshotOf(editor.root());
            const auto copy = std::ranges::find_if(files, isCopy);
            const QString bytes =
                copy == files.end() ? "" : qs(stringIn(Json::parse(copy->second)["files"][0], "bytes"));
            return QByteArray::fromBase64(bytes.toLatin1()).contains("Unsaved");
        });
        // All but its lock, which is what a killed editor leaves.
        for (const auto& [path, bytes] : snapshotOf(editor.root()))
            if (!path.endsWith(".lock")) writeFile(root + '/' + path, bytes);
    }
    Editor started("", {}, root);
    started.item("restore");
    started.type("oops");
    started.press(Qt::Key_Return);
    QVERIFY(!started.shows("restore"));
    QCOMPARE(started.json(ferryFile, "/title"), R"("Unsaved")");
}

// With no window manager, X gives a window keys though it never becomes active.
void InputTest::aDialogKeepsTheKeysOfAnInactiveWindow() {
    Editor editor("");
    openSmallGame(editor);
    const QString title = editor.json(ferryFile, "/title");
    QQuickItem& titleBox = editor.item("titleBox");
    editor.click("export");
    struct KeepsFocus : QObject {
        bool eventFilter(QObject* /*window*/, QEvent* event) override { return event->type() == QEvent::FocusOut; }
    } keepsFocus;
    editor.window().installEventFilter(&keepsFocus);
    QWindow other;
    other.show();
    other.requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&other));
    titleBox.forceActiveFocus();
    QVERIFY(!editor.window().isActive() && titleBox.hasActiveFocus());
    editor.type("oops");
    QCOMPARE(editor.json(ferryFile, "/title"), title);
}

void InputTest::slipsAreWarnedOf() {
    Editor editor("");
    openSmallGame(editor);
    const auto codes = [&] {
        QStringList all;
        for (const Finding& finding : editor.document().compiled().findings)
            if (finding.code != "never-set") all.append(qs(finding.code)); // nothing changes in this game
        return all.join(' ');
    };
    const auto warnsOf = [&](const char* code) {
        const bool warns = codes() == code && editor.document().compiled().count(Severity::Error) == 0;
        while (editor.document().isDirty()) editor.click("undo");
        return warns;
    };
    editor.click("moreFields");
    editor.fill("dataBox", "{sound: fire}");
    QVERIFY(warnsOf("data-not-json"));
    editor.click("card Pay");
    editor.addRow("effects", "Food", "gain", "-40");
    QVERIFY(warnsOf("unguarded-cost"));

    editor.click("tab world");
    editor.click("row Gold");
    editor.fill("startBox", "60");
    editor.fill("minBox", "55");
    QVERIFY(warnsOf("contradiction"));
    editor.click("row Main");
    editor.click("manual");
    QCOMPARE(codes(), "never-drawn");
    editor.click("external");
    QVERIFY(warnsOf(""));

    editor.click("tab forecast");
    editor.click("testsAdd");
    QCOMPARE(codes(), "empty-test");
    editor.press(Qt::Key_E, Qt::ControlModifier);
    editor.click("writePack");
    QVERIFY(QFile::exists(editor.root() + "/export/small.pack.json"));
}

void InputTest::aRoleIsRenamedAndACutEventKeepsItsPast() {
    Editor editor("");
    openSmallGame(editor);
    editor.fill("role0/idBox", "knight");
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.json("events/ferry.json", "/text"), R"("{knight_hp}")");
    editor.fill("inspector/idBox", "boat");
    editor.press(Qt::Key_Return);
    editor.click("row Ferry");
    editor.press(Qt::Key_X, Qt::ControlModifier);
    QCOMPARE(editor.json("events/boat.json", ""), "null");
    editor.press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(editor.json("events/boat.json", "/was"), R"(["ferry"])");
}

void InputTest::aScreenSelectsAsItIsShown() {
    Editor editor;
    editor.fill("titleBox", "Other words");
    editor.click("tab translate");
    editor.click("undo");
    editor.click("tab translate");
    QCOMPARE(editor.text("key"), "hunger.title");
}

void InputTest::aTipOpensOnlyWhileItsOwnerIsInTheWindow() {
    Editor editor;
    QTest::mouseMove(&editor.window(), editor.at("newEvent"));
    QTRY_VERIFY(editor.shows("tip"));
    QCOMPARE(editor.text("tip"), "New event (Ctrl+N)");

    // As a row is between its removal and its deletion.
    QQuickItem& button = editor.item("effectsAdd");
    QTest::mouseMove(&editor.window(), editor.at("effectsAdd"));
    Delegates::silence(&button);
    button.setParentItem(nullptr);
    QTest::qWait(900);
    QVERIFY(!editor.shows("tip"));
}

void InputTest::aMonkeyMeetsNoWarning_data() {
    QTest::addColumn<int>("seed");
    const int first = qEnvironmentVariableIntValue("BEFALL_MONKEY_SEED");
    for (int seed = first; seed < first + (qEnvironmentVariableIsSet("BEFALL_THOROUGH") ? 60 : 3); ++seed)
        QTest::newRow(qPrintable(QString::number(seed))) << seed;
}

void InputTest::aMonkeyMeetsNoWarning() {
    QFETCH(int, seed);
    Editor editor(examples[seed % examples.size()]);
    const Project before = editor.document().project();
    Picker pick(static_cast<Hash>(seed));
    const std::vector<QKeyCombination> keys = {Qt::Key_Escape,       Qt::Key_Escape,       Qt::Key_Return,
                                               Qt::Key_Tab,          Qt::Key_Down,         Qt::Key_Delete,
                                               Qt::Key_Backspace,    Qt::Key_F5,           Qt::Key_F7,
                                               Qt::Key_F8,           Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y,
                                               Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_K,
                                               Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_A, Qt::ALT | Qt::Key_Left};
    for (int step = 0; step < 200 && editor.document().isOpen(); ++step) {
        const std::vector<QPoint> points = clickablePoints(editor);
        const std::size_t deed = points.empty() ? 0 : pick.below(10);
        if (deed < 3)
            QTest::keySequence(&editor.window(), QKeySequence(pick.among(keys)));
        else if (deed < 4)
            editor.type(pick.among<QString>({"a", "5", "{", " ", "-"}));
        else
            QTest::mouseClick(&editor.window(), Qt::LeftButton, {}, pick.among(points));
        // Often the next deed comes before the last has settled.
        if (pick.below(3) == 0) editor.settle();
        QTest::qWait(0);
    }
    editor.settle();
    while (!editor.document().undoLabel().isEmpty()) editor.document().undo();
    if (editor.document().isOpen()) QVERIFY(changedFiles(before, editor.document().project()).empty());
}

} // namespace befall::test
