#include "tests/ui/ui_tests.h"

#include <QGuiApplication>

/// The first argument names the class to run; the rest go to Qt Test.
int main(int argc, char** argv) {
    using namespace befall::test;
    const QTemporaryDir runtimeFolder;
    qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_FONTDIR", BEFALL_SOURCE_DIR "/qml/fonts"); // where there is no fontconfig
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QGuiApplication::setOrganizationName("befall-tests");
    const QGuiApplication application(argc, argv);
    QStringList arguments = QGuiApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : "";
    try {
        if (wanted == "Victim") return beKilled(arguments.value(1));
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    AuthoringTest authoring;
    PreviewingTest previewing;
    WorldTest world;
    CrewTest crew;
    WritingTest writing;
    NewcomerTest newcomer;
    SharingTest sharing;
    KeepingTest keeping;
    CanvasTest canvas;
    OverviewTest overview;
    FolderTest folder;
    FinishTest finish;
    TranslatingTest translating;
    ReviewingTest reviewing;
    ImportingTest importing;
    InputTest input;
    ForecastingTest forecasting;
    Screenshots screenshots;
    for (QObject* test : std::initializer_list<QObject*>{
             &authoring, &previewing, &world, &crew, &writing, &newcomer, &sharing, &keeping, &canvas, &overview,
             &folder, &finish, &translating, &reviewing, &importing, &input, &forecasting, &screenshots})
        if (QString(test->metaObject()->className()).endsWith("::" + wanted)) return QTest::qExec(test, arguments);
    qCritical("No test class is called \"%s\".", qPrintable(wanted));
    return 2;
}
