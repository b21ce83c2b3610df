import QtQuick
import Befall
import Befall.Model

// Deletes at once what nothing uses, since that can be undone; otherwise it says where the thing is used.
Sheet {
    id: root

    readonly property Thing thing: Thing {}
    readonly property Connections wanted: Connections {
        function onDeleteWanted(address: string): void {
            root.thing.address = address;
            if (root.thing.uses.length > 0)
                root.open();
            else
                root.remove();
        }

        target: Shared
    }

    function remove(): void {
        thing.remove();
        thing.address = "";
        close();
    }

    message: qsTr("These will have errors until you change them:\n\n%1").arg(Array.from(thing.uses).map(use => use.place).join("\n"))
    title: qsTr("“%1” is in use").arg(thing.facts.title)

    buttons: [
        PushButton {
            text: qsTr("Keep it")

            onClicked: root.close()
        },
        PushButton {
            objectName: "deleteAnyway"
            text: qsTr("Delete anyway")

            onClicked: root.remove()
        }
    ]
}
