import QtQuick
import Befall
import Befall.Model

// Deletes at once what nothing uses, since that can be undone; otherwise it says where the thing is used.
Sheet {
    id: root

    property string address
    readonly property Connections wanted: Connections {
        function onDeleteWanted(address: string): void {
            const places = Selection.usesElsewhere(address);
            if (places.length === 0) {
                Selection.remove(address);
                return;
            }
            root.address = address;
            root.title = qsTr("Delete %1, though it is in use?").arg(Selection.title(address));
            root.message = qsTr("These will have errors until you change them:\n\n%1").arg(Array.from(places).join("\n"));
            root.open();
        }

        target: Shared
    }

    buttons: [
        PushButton {
            id: keep

            objectName: "keep"
            text: qsTr("Keep it")

            onClicked: root.close()
        },
        PushButton {
            objectName: "deleteAnyway"
            text: qsTr("Delete anyway")

            onClicked: {
                root.close();
                Selection.remove(root.address);
            }
        }
    ]

    onOpened: keep.forceActiveFocus(Qt.TabFocusReason)
}
