import QtQuick
import Befall
import Befall.Model

// Opens a recording or a save in the preview, or writes the preview's playthrough as a recording.
ConfirmSheet {
    id: root

    property bool saves: false
    property string trouble
    readonly property Recordings recordings: Recordings {}

    function ask(toSave: bool): void {
        Shared.finishTyping();
        saves = toSave;
        trouble = "";
        file.path = toSave ? recordings.usualPath() : "";
        open();
    }

    acceptName: "takeRecording"
    acceptText: saves ? qsTr("Save") : qsTr("Open")
    canAccept: file.path.trim() !== ""
    cancelText: qsTr("Cancel")
    manualPage: "playtest.md#recordings"
    message: saves ? qsTr("Whoever opens it sees this same playthrough in their preview.")
                   : qsTr("From a play-test page, or from your game. The preview plays it, and a tester’s notes become comments on their cards.")
    title: saves ? qsTr("Save the preview as a recording") : qsTr("Open a recording or a save")
    width: 620

    onAccepted: {
        trouble = saves ? recordings.save(file.path) : recordings.open(file.path);
        if (!trouble)
            close();
    }
    onOpened: file.takeKeys()

    FileInput {
        id: file

        isNew: root.saves
        objectName: "recording"
        placeholder: qsTr("File")

        onAccepted: if (root.canAccept) root.accepted()
        onEdited: typed => path = typed
    }
    Note {
        color: Theme.loss
        objectName: "recordingTrouble"
        text: root.trouble
        visible: text !== ""
    }
}
