import QtQuick
import QtQuick.Dialogs
import Befall
import Befall.Model

Sheet {
    id: root

    function make(): void {
        if (name.text.trim() !== "" && Workspace.newProject(folder.text, name.text))
            close();
    }

    message: qsTr("A project is a folder of plain files, which you can keep in git.")
    title: qsTr("New project")

    buttons: [
        PushButton {
            text: qsTr("Cancel")

            onClicked: root.close()
        },
        PushButton {
            enabled: name.text.trim() !== ""
            objectName: "makeProject"
            primary: true
            text: qsTr("Create")

            onClicked: root.make()
        }
    ]

    onOpened: name.forceActiveFocus()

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
                chooser.currentFolder = Workspace.urlOf(folder.text);
                chooser.open();
            }

            FolderDialog {
                id: chooser

                onAccepted: folder.text = Workspace.localPath(selectedFolder)
            }
        }
    }
}
