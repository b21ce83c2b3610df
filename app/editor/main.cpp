#include "model/editor/document/workspace.h"
#include "qml/painted/window.h"

#include <QCommandLineParser>
#include <QGuiApplication>

int main(int argc, char** argv) {
    QGuiApplication::setOrganizationName("befall");
    QGuiApplication::setApplicationName("befall-editor");
    QGuiApplication::setApplicationVersion(BEFALL_VERSION);
    QGuiApplication::setDesktopFileName("befall-editor");
    const QGuiApplication application(argc, argv);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QGuiApplication::translate("main", "An editor for the random and choice events of turn-based games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("project", QGuiApplication::translate("main", "A project's folder."), "[project]");
    const QCommandLineOption example(
        "example", QGuiApplication::translate("main", "Open your own copy of a bundled example."), "name");
    const QCommandLineOption translator(
        "translator", QGuiApplication::translate("main", "Let only translations and comments change."));
    parser.addOptions({example, translator});
    parser.process(application);

    QQmlApplicationEngine engine;
    if (!befall::openEditorWindow(engine)) return 1;
    auto& workspace = befall::singletonOf<befall::Workspace>(engine);
    if (parser.isSet(translator)) workspace.openForTranslator();
    if (parser.isSet(example))
        workspace.openExample(parser.value(example));
    else if (!parser.positionalArguments().isEmpty())
        workspace.open(parser.positionalArguments().constFirst());
    return QGuiApplication::exec();
}
