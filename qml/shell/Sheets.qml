import QtQuick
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

    function askForNewProject(): void {
        newProject.open();
    }

    function askForProject(): void {
        chooser.open();
    }

    function askForExport(): void {
        Shared.finishTyping();
        exportSheet.open();
    }

    Connections {
        function onClashed(files: var): void {
            clash.message = qsTr("Something else has changed these files since you opened the project:\n\n%1").arg(files.join("\n"));
            clash.open();
        }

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
    ExportSheet {
        id: exportSheet
    }
    DeleteSheet {}
    FireSheet {}
    Connections {
        function onPictureWanted(take: var): void {
            pictures.take = take;
            pictures.open();
        }

        target: Shared
    }
    FileDialog {
        id: pictures

        property var take

        nameFilters: [qsTr("Pictures (*.svg *.png *.jpg *.jpeg)")]
        title: qsTr("Add a picture")

        onAccepted: pictures.take.call(null, selectedFile)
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
                    if (Workspace.save())
                        root.goOn();
                    unsaved.close();
                }
            }
        ]

        onClosed: if (!clash.visible) root.afterSaving = null
        onOpened: saveFirst.forceActiveFocus()
    }
    Sheet {
        id: clash

        title: qsTr("Replace the other changes with yours?")

        buttons: [
            PushButton {
                objectName: "keepTheirs"
                text: qsTr("Do not save yet")

                onClicked: clash.close()
            },
            PushButton {
                objectName: "overwrite"
                text: qsTr("Replace them")

                onClicked: {
                    if (Workspace.save(true))
                        root.goOn();
                    clash.close();
                }
            }
        ]

        onClosed: root.afterSaving = null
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
