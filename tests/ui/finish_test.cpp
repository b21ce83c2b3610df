#include "model/editor/document/settings.h"
#include "model/editor/document/wording.h"
#include "tests/ui/ui_tests.h"

#include <QAccessible>
#include <QQmlExpression>

namespace befall::test {
namespace {

QString nameOf(QQuickItem* item) {
    QStringList names = {item->metaObject()->className(), item->property("text").toString()};
    for (; item; item = item->parentItem()) names.prepend(item->objectName());
    names.removeAll("");
    return names.join('/');
}

QQuickItem* scrollerOf(QQuickItem* item) {
    for (item = item->parentItem(); item && !item->clip();) item = item->parentItem();
    return item;
}

/// What a user could not read, reach or have read aloud. `ownWords` are the editor's, which must never be cut short.
QStringList flawsOf(Editor& editor, const QSet<QString>& ownWords) {
    editor.settle();
    QStringList flaws;
    for (QQuickItem* item : editor.items()) {
        if (item->width() == 0 || item->opacity() == 0) continue;
        if (item->inherits("QQuickText") && ownWords.contains(item->property("text").toString().toUpper()) &&
            item->property("font").value<QFont>().pixelSize() > 11 &&
            (item->property("truncated").toBool() || item->property("contentWidth").toDouble() > item->width() + 1))
            flaws.append("cut short: " + nameOf(item));
        if (!item->activeFocusOnTab()) continue;
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
        if (!accessible || accessible->text(QAccessible::Name).isEmpty()) flaws.append("no name: " + nameOf(item));
        const QQuickItem* frame = scrollerOf(item) ? scrollerOf(item) : editor.window().contentItem();
        const QRectF rect = item->mapRectToItem(frame, item->boundingRect());
        if (rect.left() < -1 || rect.right() > frame->width() + 1) flaws.append("beyond the edge: " + nameOf(item));
    }
    return flaws;
}

QSet<QString> wordsOfTheEditor(const QString& language) {
    QSet<QString> words;
    const QRegularExpression entry(language == "en" ? "<source>([^<]+)<" : "<translation>([^<]+)<");
    for (const auto& match : entry.globalMatch(qs(readFile(BEFALL_SOURCE_DIR "/translations/befall_uk.ts"))))
        words.insert(match.captured(1).toUpper());
    return words;
}

double luminanceOf(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) + (0.0722 * linear(colour.blueF()));
}

double contrastOf(const QColor& one, const QColor& other) {
    const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (light + 0.05) / (dark + 0.05);
}

} // namespace

void FinishTest::everyScreenIsNamedAndUnclipped_data() {
    QTest::addColumn<QString>("language");
    for (const char* tag : {"en", "uk"}) QTest::newRow(tag) << tag;
}

void FinishTest::everyScreenIsNamedAndUnclipped() {
    QFETCH(QString, language);
    const QSet<QString> ownWords = wordsOfTheEditor(language);
    QVERIFY(ownWords.size() > 300);
    Editor editor("");
    singletonOf<Settings>(editor.engine()).setLanguage(language);
    QStringList flaws;
    const auto look = [&] { flaws += flawsOf(editor, ownWords); };
    look();
    for (const QString& example : examples) {
        editor.workspace().openExample(example);
        if (example == examples.front()) editor.click("moreFields");
        look();
        for (int step = 0; step < 2; ++step) {
            editor.diagram().step(1, 0, false);
            look();
        }
        editor.click("tab world");
        std::set<std::string> seen;
        for (const Address& thing : namedThings(editor.document().project(), false)) {
            if (thing.file.starts_with("events/") || !seen.insert(sortOf(editor.document().project(), thing)).second)
                continue;
            Focus focus = editor.document().focus();
            focus.turnTo(thing);
            editor.document().setFocus(focus);
            look();
        }
    }
    editor.workspace().openExample("sloboda");
    for (const char* button : {"view map", "view table", "status", "whyNot", "tab forecast", "test0/edit",
                               "tab translate", "tab world", "tab events"}) {
        editor.click(button);
        look();
    }
    editor.click("view event");
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_A, Qt::Key_H, Qt::Key_K, Qt::Key_N, Qt::Key_E, Qt::Key_Comma}) {
        editor.press(key, Qt::ControlModifier);
        look();
        editor.press(Qt::Key_Escape);
    }
    editor.click("menu");
    look();
    flaws.removeDuplicates();
    QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join('\n')));
}

void FinishTest::bothThemesHaveContrast() {
    Editor editor;
    const auto* theme = QQmlExpression(qmlContext(&editor.window()), nullptr, "Theme").evaluate().value<QObject*>();
    QVERIFY(theme);
    const auto colour = [&](const char* name) { return theme->property(name).value<QColor>(); };
    for (const bool isLight : {false, true}) {
        singletonOf<Settings>(editor.engine()).setLight(isLight);
        editor.settle();
        QCOMPARE(luminanceOf(editor.window().grabWindow().pixelColor(640, 2)) > 0.5, isLight);
        for (const char* ink : {"text", "muted", "accent", "gain", "loss", "choice", "link"})
            for (const char* ground : {"sunken", "panel", "raised", "control", "selected", "offer"})
                QVERIFY2(contrastOf(colour(ink), colour(ground)) >= 4.5,
                         qPrintable(QString("%1 on %2").arg(ink, ground)));
        QVERIFY(contrastOf(colour("accentInk"), colour("accentFill")) >= 4.5);
    }
}

void FinishTest::tabGoesRoundTheWindow() {
    Editor editor;
    const QStringList landmarks = {"filter",   "eventList", "view map", "canvas", "nextTurn",
                                   "titleBox", "status",    "goTo",     "export"};
    editor.click("filter");
    QStringList met;
    for (int presses = 0; presses < 200 && (met.isEmpty() || !editor.item("filter").hasActiveFocus()); ++presses) {
        if (const QString name = editor.window().activeFocusItem()->objectName(); landmarks.contains(name))
            met.append(name);
        editor.press(Qt::Key_Tab);
    }
    QCOMPARE(met.join(' '), landmarks.join(' '));
    QVERIFY(!editor.document().isDirty());
}

void FinishTest::settingsAndPanesAreRemembered() {
    const QTemporaryDir settings;
    double width = 0;
    {
        Editor editor("sloboda", settings.path());
        editor.window().resize(1300, 700);
        const double before = editor.item("eventList").width();
        editor.drag(editor.at("eventList", 1), editor.at("eventList", 1) + QPoint(60, 0));
        width = editor.item("eventList").width();
        QVERIFY(width > before + 40);
        editor.press(Qt::Key_Comma, Qt::ControlModifier);
        editor.pick("theme", "Light");
        editor.pick("uiLanguage", "Українська");
        editor.click("closeSettings");
        QCOMPARE(editor.text("tab events"), "Події");
        QVERIFY(editor.text("summary").startsWith("35 подій"));
        editor.window().close();
    }
    Editor editor("sloboda", settings.path());
    QCOMPARE(editor.text("tab events"), "Події");
    QVERIFY(singletonOf<Settings>(editor.engine()).isLight());
    QCOMPARE(editor.window().height(), 700);
    editor.window().resize(1300, 700);
    QCOMPARE(editor.item("eventList").width(), width);

    // What a player will read is in the project's language, whatever the editor's.
    editor.press(Qt::Key_N, Qt::ControlModifier);
    editor.press(Qt::Key_Return);
    QCOMPARE(editor.text("titleBox"), "New event");
}

// A message that is reworded without its pattern would quietly turn English again.
void FinishTest::problemsAreTranslated() {
    Editor editor("");
    singletonOf<Settings>(editor.engine()).setLanguage("uk");
    const QRegularExpression english(R"(\b(the|is|are|has|have|does|needs|must|cannot|you|this)\b)",
                                     QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression quoted(R"("[^"]*"|«[^»]*»)");
    std::set<std::string> codes;
    QStringList untranslated;
    Picker picker(4);
    const std::vector<Json> wrongs = {
        150,           -1,           true,           "",       "stock.fod", "1 +",   "{",        "{x}",
        "fire x",      "spring + 1", "random(1, 2)", "max(1)", "turn = 1",  "x.y.z", "../a.png", Json::array({1}),
        Json::object()};
    for (const QString& example : examples) {
        Project project = exampleProject(example);
        for (auto& [path, file] : project.files) {
            Json json = file->json();
            const Json places = json.flatten();
            for (const auto& place : places.items())
                if (picker.below(path == headFile ? 30 : 4) == 0)
                    json[Json::json_pointer(place.key())] = picker.among(wrongs);
            file = File::fromJson(json);
        }
        const auto compiled = compile(project);
        for (const Finding& finding : compiled->findings) {
            codes.insert(finding.code);
            if (Wording::notice(finding.message).remove(quoted).contains(english))
                untranslated.append(Wording::notice(finding.message));
        }
    }
    QVERIFY(codes.size() >= 10);
    untranslated.removeDuplicates();
    QVERIFY2(untranslated.isEmpty(), qPrintable(untranslated.mid(0, 10).join('\n')));
}

} // namespace befall::test
