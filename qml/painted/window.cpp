#include "qml/painted/window.h"

#include "model/editor/document/settings.h"
#include "model/editor/preview/preview.h"
#include "qml/painted/icon_provider.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QPointer>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QStyleHints>
#include <QTimer>

Q_IMPORT_QML_PLUGIN(BefallPlugin)
Q_IMPORT_QML_PLUGIN(Befall_ModelPlugin)

namespace befall {
namespace {

/// If the first click of a double-click takes its button away, the second does not go to whatever is there now.
class DoubleClickGuard : public QObject {
public:
    explicit DoubleClickGuard(QQuickWindow& window) : QObject(&window), window_(window) {
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            const auto& press = dynamic_cast<const QMouseEvent&>(*event);
            isDropping_ = missesItsButton(press);
            time_ = press.timestamp();
            if (!isDropping_) place_ = press.position();
        } else if (event->type() == QEvent::MouseButtonRelease && !isDropping_) {
            button_ = window_.mouseGrabberItem();
            wasOnButton_ = button_ && button_->inherits("QQuickAbstractButton");
        } else if (event->type() != QEvent::MouseButtonRelease && event->type() != QEvent::MouseButtonDblClick) {
            return false;
        }
        return isDropping_;
    }

private:
    [[nodiscard]] bool missesItsButton(const QMouseEvent& press) const {
        const QStyleHints& hints = *QGuiApplication::styleHints();
        const bool isSecond = press.timestamp() - time_ < static_cast<quint64>(hints.mouseDoubleClickInterval()) &&
                              (press.position() - place_).manhattanLength() <= 2 * hints.mouseDoubleClickDistance();
        const bool isStillThere =
            button_ && button_->window() && button_->isVisible() && button_->contains(button_->mapFromScene(place_));
        return wasOnButton_ && isSecond && !isStillThere;
    }

    QQuickWindow& window_;
    QPointer<QQuickItem> button_;
    bool wasOnButton_ = false;
    QPointF place_;
    quint64 time_ = 0;
    bool isDropping_ = false;
};

// Qt 6.4 crashes if it collects garbage inside a binding of a delegate that was removed but is not yet deleted.
// Collecting between the user's actions leaves it little reason to collect in the middle of one.
void collectGarbageWhenIdle(QQmlEngine& engine) {
    auto* timer = new QTimer(&engine);
    timer->setSingleShot(true);
    timer->setInterval(150);
    QObject::connect(timer, &QTimer::timeout, &engine, &QQmlEngine::collectGarbage);
    QObject::connect(&singletonOf<Document>(engine), &Document::focusChanged, timer, qOverload<>(&QTimer::start));
    QObject::connect(&singletonOf<Preview>(engine), &Preview::played, timer, qOverload<>(&QTimer::start));
}

} // namespace

QQuickWindow* openEditorWindow(QQmlApplicationEngine& engine) {
    // The archive for Linux has no OpenGL, and Qt Quick would rather give up than do without.
    if (QGuiApplication::platformName() == "xcb" &&
        !QDir(QLibraryInfo::path(QLibraryInfo::PluginsPath)).exists("xcbglintegrations"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // Only for the file dialogs that Qt draws where the platform has none: Fusion's follow a dark palette.
    if (QQuickStyle::name() != "Fusion") QQuickStyle::setStyle("Fusion");
    for (const QFileInfo& font : QDir(":/befall/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    QFont font("Inter");
    font.setPixelSize(13);
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QIcon(":/befall/befall.svg"));
    // The cache saves a moment, but one left by another build of the editor can crash Qt 6.4 as it starts.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    engine.addImportPath(":/befall");
    engine.addImageProvider("icon", new IconProvider);
    // Later Qts know a module's types only once something has imported it.
    QQmlComponent(&engine).setData("import Befall.Model\nimport QtQml\nQtObject {}", {});
    const Settings& settings = singletonOf<Settings>(engine); // it installs the translations
    QObject::connect(&settings, &Settings::languageChanged, &singletonOf<Preview>(engine), &Preview::played);
    engine.load(QUrl("qrc:/befall/Befall/shell/Main.qml"));
    auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (!window) return nullptr;
    collectGarbageWhenIdle(engine);
    new DoubleClickGuard(*window);
    return window;
}

} // namespace befall
