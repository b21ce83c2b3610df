import QtQuick
import Befall
import Befall.Model

// Asks why a warning does not matter.
ConfirmSheet {
    id: root

    required property ProblemList list
    property string address
    property string code

    acceptName: "confirmDismiss"
    acceptText: qsTr("Dismiss")
    canAccept: reason.text.trim() !== ""
    cancelText: qsTr("Cancel")
    manualPage: "problems.md#dismissing-a-warning"
    title: qsTr("Dismiss this warning here")

    onAccepted: {
        close();
        list.dismiss(address, code, reason.text);
    }
    onOpened: reason.forceActiveFocus()

    Input {
        id: reason

        Layout.fillWidth: true
        objectName: "dismissReason"
        placeholderText: qsTr("Why does it not matter? Your team will see this.")

        onAccepted: if (root.canAccept) root.accepted()

        Connections {
            function onDismissWanted(address: string, code: string, message: string): void {
                root.address = address;
                root.code = code;
                root.message = message;
                reason.text = "";
                root.open();
            }

            target: Shared
        }
    }
}
