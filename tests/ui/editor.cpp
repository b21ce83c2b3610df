#include "tests/ui/editor.h"

#include "qml/painted/window.h"
#include "tests/support/sanitized.h"

#include <QSettings>
#include <QStandardPaths>
#include <QtQuickTest/quicktest.h>

namespace befall::test {
namespace {

constexpr int patience = 20'000;

QStringList& warnings() {
    static QStringList all;
    return all;
}

QtMessageHandler& earlierHandler() {
    static QtMessageHandler handler = nullptr;
    return handler;
}

void noteWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // Qt says this as it passes over Inter on its way to a font for Devanagari and the like.
    if (message.contains("OpenType support missing")) return;
    // Newer Qt now and then stops its own animation driver twice, whatever the QML does.
    if (message == "QUnifiedTimer::stopAnimationDriver: driver is not running") return;
    // QLockFile says this of a folder that a test has deleted or renamed.
    if (message.startsWith("Could not remove our own lock file")) return;
    if (type == QtWarningMsg || type == QtCriticalMsg) warnings().append(message);
    earlierHandler()(type, context, message);
}

QQuickItem* findBelow(QQuickItem* parent, const QStringList& names) {
    for (QQuickItem* child : parent->childItems()) {
        if (!child->isVisible()) continue;
        const bool matches = child->objectName() == names.front();
        if (matches && names.size() == 1) return child;
        if (QQuickItem* found = findBelow(child, matches ? names.mid(1) : names)) return found;
    }
    return nullptr;
}

} // namespace

Editor::Editor(const QString& example, const QString& settingsFolder, const QString& project) {
    const QString settings = settingsFolder.isEmpty() ? home_.path() : settingsFolder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings);
    qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
    // Other systems do not read that variable, so there the name keeps one test's data from another's.
    QCoreApplication::setApplicationName(settings.section('-', -1));
    data_.path = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    warnings().clear();
    earlierHandler() = qInstallMessageHandler(noteWarning);
    window_ = openEditorWindow(engine_);
    if (!window_) throw std::runtime_error("The window did not load");
    if (!project.isEmpty()) workspace().open(project);
    if (settingsFolder.isEmpty()) window_->resize(1280, 720);
    if (!QTest::qWaitForWindowActive(window_)) throw std::runtime_error("The window did not show");
    if (!example.isEmpty()) click("example " + example);
}

Editor::~Editor() {
    if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0)
        window_->grabWindow().save(QString(BEFALL_BINARY_DIR "/failed-%1.png").arg(QTest::currentTestFunction()));
    qInstallMessageHandler(earlierHandler());
    if (!warnings().isEmpty()) QTest::qFail(qPrintable("Warned: " + warnings().front()), __FILE__, __LINE__);
}

void Editor::settle() {
    QTest::qWait(0);
    waitUntil("the workers finish", [&] {
        const QQuickItem* map = find("map");
        return workspace().opening().isEmpty() && !document().isCompiling() && !preview().busy() &&
               !(map && map->property("diagram").value<QObject*>()->property("isBusy").toBool());
    });
    QQuickTest::qWaitForPolish(window_, patience);
}

ForecastController& Editor::forecastController() {
    auto& made = singletonOf<ForecastController>(engine_);
    settle();
    waitUntil("the forecast is done", [&] { return !made.isBusy(); });
    return made;
}

QQuickItem* Editor::find(const QString& name) const { return findBelow(window_->contentItem(), name.split('/')); }

bool Editor::shows(const QString& name) {
    settle();
    return find(name) != nullptr;
}

// A list makes only the rows in view, and how far it is scrolled depends on what was laid out first.
bool Editor::scrollTo(const QString& name) {
    QList<QPointer<QQuickItem>> lists;
    for (QQuickItem* one : items())
        if (one->inherits("QQuickListView") && one->height() > 0) lists.append(one);
    for (const QPointer<QQuickItem>& list : lists) {
        const auto read = [&](const char* property) { return list ? list->property(property).toDouble() : 0; };
        const double before = read("contentY");
        for (int page = 0; list && page * list->height() < read("contentHeight"); ++page) {
            const double top = std::min(page * list->height(), std::max(0.0, read("contentHeight") - list->height()));
            list->setProperty("contentY", read("originY") + top);
            if (shows(name)) return true;
        }
        if (list) list->setProperty("contentY", before);
    }
    return false;
}

QQuickItem& Editor::item(const QString& name) {
    if (!QTest::qWaitFor([&] { return shows(name); }, patience / 4) && !scrollTo(name))
        throw std::runtime_error("Nothing visible is called " + name.toStdString());
    return *find(name);
}

QPoint Editor::pointOn(const QString& name, double across) {
    QQuickItem& target = item(name);
    if (!target.isEnabled()) throw std::runtime_error(name.toStdString() + " is disabled");
    const QPointF point(target.width() * across, std::min(target.height() / 2, 14.0));
    // Twice, since a forecast that arrives meanwhile can move it.
    for (int pass = 0; pass < 2; ++pass) {
        for (QQuickItem* above = target.parentItem(); above; above = above->parentItem()) {
            const double y = target.mapToItem(above, point).y();
            if (above->inherits("QQuickFlickable") && (y < 0 || y >= above->height()))
                above->setProperty("contentY",
                                   above->property("contentY").toDouble() + y - (y < 0 ? 20 : above->height() - 20));
        }
        settle();
    }
    const QPoint inWindow = target.mapToScene(point).toPoint();
    if (!QRect({}, window_->size()).contains(inWindow))
        throw std::runtime_error(name.toStdString() + " is outside the window");
    return inWindow;
}

void Editor::click(const QString& name, double across) {
    QTest::mouseClick(window_, Qt::LeftButton, {}, pointOn(name, across));
    settle();
}

void Editor::clickWith(const QString& name, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseClick(window_, button, modifiers, pointOn(name, 0.5));
    settle();
}

void Editor::doubleClick(const QString& name) {
    QTest::mouseDClick(window_, Qt::LeftButton, {}, pointOn(name, 0.5));
    settle();
}

QPoint Editor::at(const QString& name, double x, double y) {
    const QQuickItem& target = item(name);
    return target.mapToScene({target.width() * x, target.height() * y}).toPoint();
}

void Editor::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(window_, Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= 4; ++step) QTest::mouseMove(window_, from + (to - from) * step / 4);
    QTest::mouseRelease(window_, Qt::LeftButton, modifiers, to);
    settle();
}

void Editor::drag(const QString& name, double from, double to) {
    const QPoint start = pointOn(name, from);
    drag(start, pointOn(name, to));
}

void Editor::open(const QString& root) {
    workspace().open(root);
    settle();
}

void Editor::openNew(const Project& project) {
    for (const auto& [path, file] : project.files) writeFile(scratch("small/" + qs(path)), file->bytes());
    open(scratch("small"));
}

void Editor::waitUntil(const char* what, const std::function<bool()>& holds) {
    if (!QTest::qWaitFor(holds, isSanitized ? 20 * patience : patience))
        throw std::runtime_error(std::string("Waited in vain until ") + what);
}

Diagram& Editor::diagram() { return *item(shows("map") ? "map" : "canvas").property("diagram").value<Diagram*>(); }

QPoint Editor::onMap(const std::string& file) {
    const auto box = diagram().scene().find({file, ""});
    if (!box) throw std::runtime_error(file + " is not on the map");
    return item("map")
        .mapToScene(diagram().camera()->toViewport(diagram().scene().boxes[*box].rect.center()))
        .toPoint();
}

std::vector<QQuickItem*> Editor::items() const {
    std::vector<QQuickItem*> all = {window_->contentItem()};
    for (std::size_t i = 0; i < all.size(); ++i)
        std::ranges::copy_if(all[i]->childItems(), std::back_inserter(all), &QQuickItem::isVisible);
    return all;
}

std::map<QString, std::string> projectFiles(const QString& root) {
    auto files = snapshotOf(root);
    std::erase_if(files,
                  [](const auto& file) { return file.first.contains(".befall/") || file.first.contains(".git/"); });
    return files;
}

void Editor::type(const QString& text) {
    settle();
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, window_,
                            letter.unicode() < 128 ? QTest::asciiToKey(letter.toLatin1()) : Qt::Key_unknown,
                            QString(letter), {});
        settle();
    }
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    settle();
    QTest::keyClick(window_, key, modifiers);
    settle();
}

void Editor::fill(const QString& name, const QString& text) {
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty()) press(Qt::Key_Backspace);
    type(text);
}

void Editor::pick(const QString& name, const QString& option) {
    click(name);
    click("option " + option);
}

void Editor::openEvent(const QString& title) {
    fill("filter", title);
    click("row " + title);
}

void Editor::search(const QString& words) {
    item("search");
    type(words);
    press(Qt::Key_Return);
}

void Editor::addRow(const QString& list, const QString& subject, const QString& verb, const QString& amount) {
    int index = 0;
    while (shows(list + QString::number(index))) ++index;
    const QString row = list + QString::number(index);
    click(list + "Add");
    search(subject);
    pick(row + "/verb", verb);
    if (!amount.isEmpty()) fill(row + "/operand", amount);
}

QString Editor::json(const std::string& file, const std::string& pointer) {
    return qs(valueAt(document().project(), {file, pointer}).dump());
}

QString Editor::valueInPreview(const std::string& variable) {
    const World& world = *preview().world();
    const Index slot = world.schema().variables.find(variable).value_or(turnSlot);
    return qs(world.valueJson(world.schema().variables[slot].type, world.state().values[slot]).dump());
}

} // namespace befall::test
