#include "qml/painted/window.h"

#include "model/editor/document/settings.h"
#include "model/editor/preview/preview.h"
#include "qml/painted/icon_provider.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QTimer>

Q_IMPORT_QML_PLUGIN(BefallPlugin)
Q_IMPORT_QML_PLUGIN(Befall_ModelPlugin)

namespace befall {
namespace {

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
    singletonOf<Settings>(engine); // it installs the translations
    engine.load(QUrl("qrc:/befall/Befall/shell/Main.qml"));
    if (!engine.rootObjects().isEmpty()) collectGarbageWhenIdle(engine);
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}

} // namespace befall
