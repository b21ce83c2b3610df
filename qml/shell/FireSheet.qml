pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Asks who takes part before "Fire now", if the event has roles.
Sheet {
    id: root

    property string address
    property var roles: []
    property var cast: []
    readonly property Connections wanted: Connections {
        function onFireWanted(address: string): void {
            Shared.finishTyping();
            root.address = address;
            root.roles = Shared.offers.rolesOf(address);
            root.cast = Array.from(root.roles).map(() => "");
            if (root.roles.length > 0)
                root.open();
            else
                Preview.fire(address);
        }

        target: Shared
    }

    title: qsTr("Who takes part?")

    buttons: [
        PushButton {
            text: qsTr("Cancel")

            onClicked: root.close()
        },
        PushButton {
            id: fire

            glyph: "play"
            objectName: "fireWithCast"
            primary: true
            text: qsTr("Fire now")

            onClicked: {
                Preview.fire(root.address, root.cast);
                root.close();
            }
        }
    ]

    onOpened: fire.forceActiveFocus()

    Each {
        model: root.roles

        delegate: FormRow {
            id: role

            required property rolePick modelData
            required property int index

            label: modelData.role

            Select {
                Layout.fillWidth: true
                objectName: "cast " + role.label
                options: role.modelData.options
                text: role.label
                value: root.cast[role.index] ?? ""

                onPicked: value => root.cast = root.cast.map((one, index) => index === role.index ? value : one)
            }
        }
    }
}
