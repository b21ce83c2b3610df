import QtQuick
import QtQuick.Dialogs
import Befall
import Befall.Model

// A path to type or to choose. It shows `path`, and reports another.
RowLayout {
    id: root

    property string path
    property alias placeholder: box.placeholderText
    property bool isNew: false

    signal accepted
    signal edited(string path)

    function takeKeys(): void {
        box.forceActiveFocus();
        box.cursorPosition = box.length;
    }

    spacing: 8

    Input {
        id: box

        Layout.fillWidth: true
        objectName: root.objectName + "Path"
        text: root.path

        onAccepted: root.accepted()
        // The end of a path tells more than its beginning.
        onTextChanged: if (!activeFocus) cursorPosition = length
        onTextEdited: root.edited(text)
    }
    PushButton {
        text: qsTr("Choose…")

        onClicked: {
            folders.currentFolder = chooser.currentFolder = Workspace.folderAbove(root.path);
            root.isNew ? folders.open() : chooser.open();
        }

        // Qt 6.4's own dialog cannot name a new file, so the folder is chosen and the name is kept.
        FolderDialog {
            id: folders

            acceptLabel: qsTr("Use the marked folder")
            title: qsTr("Choose a folder for the file")

            onAccepted: root.edited(Workspace.movedInto(selectedFolder, root.path))
        }
        FileDialog {
            id: chooser

            onAccepted: root.edited(Workspace.localPath(selectedFile))
        }
    }
}
