import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import Befall
import Befall.Model

// The questions that the editor asks, and what follows each answer.
Item {
    id: root

    // What the user was about to do when asked about unsaved work.
    property var afterSaving: null

    function leave(action: var): void {
        Shared.finishTyping();
        if (!Document.isDirty) {
            action();
            return;
        }
        afterSaving = action;
        unsaved.open();
    }

    function goOn(): void {
        const action = afterSaving;
        afterSaving = null;
        if (action)
            action();
    }

    function save(): void {
        Shared.finishTyping();
        if (Workspace.save())
            goOn();
        else
            keeping.resumesSave = FolderSync.clashes.length > 0;
    }

    function askToSaveAs(): void {
        Shared.finishTyping();
        saveAs.parentFolder = Workspace.parentFolder();
        saveAs.folderName = qsTr("%1 copy").arg(Document.name);
        saveAs.open();
    }

    function askForSettings(): void {
        settings.open();
    }

    function askForNewProject(): void {
        newProject.open();
    }

    function askForProject(): void {
        chooser.open();
    }

    function askToShare(what: string): void {
        share.ask(what);
    }

    function askForEventSheet(): void {
        importingEvents.ask("");
    }

    function showHelp(): void {
        help.explain(Window.activeFocusItem);
    }

    function askForExport(): void {
        Shared.finishTyping();
        exportSheet.open();
    }

    Connections {
        function onFailed(title: string, message: string): void {
            root.afterSaving = null;
            failure.title = title;
            failure.message = message;
            failure.open();
        }

        target: Workspace
    }
    NewProjectSheet {
        id: newProject
    }
    FolderSheet {
        id: saveAs

        acceptText: qsTr("Save")
        message: qsTr("The whole project goes into a new folder, and you go on working there.")
        title: qsTr("Save as")

        onAccepted: if (Workspace.saveAs(parentFolder, folderName)) close()
    }
    MissingFolderSheet {
        onSaveAsWanted: root.askToSaveAs()
    }
    ExportSheet {
        id: exportSheet
    }
    SettingsSheet {
        id: settings
    }
    FolderSyncSheets {
        id: keeping

        onSaveGivenUp: root.afterSaving = null
        onSaveWanted: root.save()
    }
    Sheet {
        closePolicy: Popup.NoAutoClose
        message: Workspace.opening
        title: qsTr("Opening the project…")
        visible: Workspace.opening !== ""

        buttons: PushButton {
            objectName: "cancelOpening"
            text: qsTr("Cancel")

            onClicked: Workspace.cancelOpening()
        }

        Busy {
            running: Workspace.opening !== ""
        }
    }
    DeleteSheet {}
    FireSheet {}
    Connections {
        function onImportWanted(): void {
            importing.open();
        }

        function onPrefillWanted(): void {
            importing.prefill();
        }

        function onPlaytestWanted(language: string): void {
            share.ask("playtest");
            share.language = language;
        }

        function onPictureWanted(take: var, isAnyFile: bool): void {
            pictures.take = take;
            pictures.isAnyFile = isAnyFile;
            pictures.open();
        }

        target: Shared
    }
    FileDialog {
        id: pictures

        property var take
        property bool isAnyFile: false

        nameFilters: [isAnyFile ? qsTr("All files (*)") : qsTr("Pictures (*.svg *.png *.jpg *.jpeg)")]
        title: isAnyFile ? qsTr("Add a file") : qsTr("Add a picture")

        onAccepted: pictures.take.call(null, selectedFile)
    }
    ImportStringsSheet {
        id: importing

        onBrowseWanted: {
            stringsFile.currentFolder = Workspace.folderAbove(path);
            stringsFile.open();
        }
    }
    FileDialog {
        id: stringsFile

        nameFilters: [qsTr("Translations (*.po *.xlf *.xliff *.arb *.xlsx *.csv *.tsv *.txt *.tmx befall.json)")]
        title: qsTr("Import translations")

        onAccepted: importing.path = Workspace.localPath(selectedFile)
    }
    ReportSheet {}
    HelpSheet {
        id: help
    }
    ShareSheet {
        id: share
    }
    RecordingSheet {
        id: recording
    }
    Connections {
        function onRecordingWanted(toSave: bool): void {
            recording.ask(toSave);
        }

        target: Shared
    }
    ImportEventsSheet {
        id: importingEvents
    }
    Connections {
        function onRowsPasted(rows: string): void {
            importingEvents.ask(rows);
        }

        target: Selection
    }
    FolderDialog {
        id: chooser

        title: qsTr("Open a project’s folder")

        onAccepted: Workspace.open(Workspace.localPath(selectedFolder))
    }
    Sheet {
        id: unsaved

        message: qsTr("If you do not, they are lost.")
        title: qsTr("Save your changes to %1?").arg(Document.name)

        buttons: [
            PushButton {
                objectName: "stay"
                text: qsTr("Cancel")

                onClicked: unsaved.close()
            },
            PushButton {
                objectName: "discard"
                text: qsTr("Do not save")

                onClicked: {
                    root.goOn();
                    unsaved.close();
                }
            },
            PushButton {
                id: saveFirst

                objectName: "saveFirst"
                primary: true
                text: qsTr("Save")

                onClicked: {
                    root.save();
                    unsaved.close();
                }
            }
        ]

        onClosed: if (!keeping.resumesSave) root.afterSaving = null
        onOpened: saveFirst.forceActiveFocus()
    }
    Sheet {
        id: failure

        objectName: "failure"

        buttons: PushButton {
            id: dismiss

            objectName: "dismiss"
            primary: true
            text: qsTr("OK")

            onClicked: failure.close()
        }

        onOpened: dismiss.forceActiveFocus()
    }
}
