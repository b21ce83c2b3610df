import QtQuick
import QtQuick.Dialogs
import Befall
import Befall.Model

// Asks where a project's new folder should be.
ConfirmSheet {
    id: root

    property alias folderName: name.text
    property alias parentFolder: folder.text

    function make(): void {
        if (canAccept)
            accepted();
    }

    acceptName: "makeProject"
    canAccept: name.text.trim() !== ""
    cancelText: qsTr("Cancel")

    onOpened: {
        name.forceActiveFocus();
        name.selectAll();
    }

    FormRow {
        label: qsTr("Name")

        Input {
            id: name

            Layout.fillWidth: true
            objectName: "projectName"
            placeholderText: qsTr("My game")

            onAccepted: root.make()
        }
    }
    FormRow {
        label: qsTr("Inside")

        Input {
            id: folder

            Accessible.name: qsTr("Folder")
            Layout.fillWidth: true
            objectName: "projectFolder"
            text: Workspace.projectsFolder

            onAccepted: root.make()
        }
        PushButton {
            text: qsTr("Choose…")

            onClicked: {
                chooser.currentFolder = Workspace.folderAbove(folder.text);
                chooser.open();
            }

            FolderDialog {
                id: chooser

                onAccepted: folder.text = Workspace.localPath(selectedFolder)
            }
        }
    }
}
