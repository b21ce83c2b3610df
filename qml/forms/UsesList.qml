pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Section {
    id: root

    required property Thing thing
    property string whenEmpty

    title: qsTr("Where it is used")
    visible: whenEmpty !== "" || thing.uses.length > 0

    Note {
        text: root.whenEmpty
        visible: root.thing.uses.length === 0
    }
    Each {
        model: Array.from(root.thing.uses).slice(0, 200)

        delegate: RowButton {
            id: use

            required property var modelData

            Layout.fillWidth: true
            text: modelData.place

            onClicked: Navigation.reveal(modelData.address)

            Icon {
                colour: use.modelData.writes ? Theme.accent : Theme.choice
                name: use.modelData.writes ? "pencil" : "eye"
            }
            Words {
                Layout.fillWidth: true
                text: use.modelData.place
            }
            Words {
                color: Theme.muted
                font: Theme.small
                text: use.modelData.how
            }
        }
    }
}
