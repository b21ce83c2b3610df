import QtQuick
import QtQuick.Dialogs
import Befall
import Befall.Model

// The project's folder was deleted, renamed or moved while it was open.
Sheet {
    id: root

    readonly property Connections folderSync: Connections {
        function onChanged(): void {
            if (!Document.isMissing)
                root.close();
        }

        function onVanished(): void {
            root.open();
        }

        target: FolderSync
    }

    signal saveAsWanted

    message: qsTr("There is no longer a project in:\n\n%1\n\nYour events and translations are still here in the editor. Pictures are not, so if the folder was renamed or moved, find it.").arg(Document.folder)
    objectName: "missingFolder"
    title: qsTr("The project’s folder is gone")
    width: 620

    buttons: [
        PushButton {
            objectName: "leaveMissing"
            text: qsTr("Later")

            onClicked: root.close()
        },
        PushButton {
            objectName: "findFolder"
            text: qsTr("Find it…")

            onClicked: {
                chooser.currentFolder = Workspace.folderAbove(Workspace.parentFolder());
                chooser.open();
            }

            FolderDialog {
                id: chooser

                title: qsTr("Open a project’s folder")

                onAccepted: Workspace.followFolder(Workspace.localPath(selectedFolder))
            }
        },
        PushButton {
            objectName: "saveElsewhere"
            text: qsTr("Save as…")

            onClicked: {
                root.close();
                root.saveAsWanted();
            }
        },
        PushButton {
            objectName: "saveAgain"
            primary: true
            text: qsTr("Save it there again")

            onClicked: Workspace.saveWhole()
        }
    ]
}
