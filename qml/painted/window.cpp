#include "qml/painted/window.h"

#include "qml/painted/icon_provider.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>

Q_IMPORT_QML_PLUGIN(BefallPlugin)
Q_IMPORT_QML_PLUGIN(Befall_ModelPlugin)

namespace befall {

QQuickWindow* openEditorWindow(QQmlApplicationEngine& engine) {
    if (QQuickStyle::name() != "Basic") QQuickStyle::setStyle("Basic");
    for (const QFileInfo& font : QDir(":/befall/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    QFont font("Inter");
    font.setPixelSize(13);
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QIcon(":/befall/befall.svg"));
    engine.addImportPath(":/befall");
    engine.addImageProvider("icon", new IconProvider);
    engine.load(QUrl("qrc:/befall/Befall/shell/Main.qml"));
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}

} // namespace befall
