pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A choice or an outcome, in the form of the node above it.
RowLayout {
    id: root

    // Undefined while the row is spare.
    property var branch
    readonly property var shown: branch ?? {address: "", title: "", icon: "", tone: "plain", isDefault: false, shares: []}

    spacing: 4

    Field {
        id: chance

        address: root.shown.address + "/chance"
        kind: Field.Number
    }
    RowButton {
        Layout.fillWidth: true
        framed: true
        text: root.shown.title

        onClicked: Navigation.select(root.shown.address)

        Icon {
            colour: Theme.tones[root.shown.tone]
            name: root.shown.icon
        }
        Words {
            Layout.fillWidth: true
            text: root.shown.title
        }
        Words {
            color: Theme.muted
            font: Theme.small
            text: qsTr("default")
            visible: root.shown.isDefault
        }
        Row {
            objectName: "shares"
            visible: root.shown.shares.length > 1 && root.shown.odds === undefined

            Each {
                model: root.shown.shares

                delegate: Rectangle {
                    required property var modelData

                    color: Theme.tones[modelData.tone]
                    height: 6
                    width: modelData.share * 0.7

                    Rectangle {
                        color: Theme.raised
                        height: 6
                        width: 1
                    }
                }
            }
        }
        OddsBar {
            Layout.preferredWidth: 84
            colour: Theme.tones[root.shown.tone]
            enabled: root.shown.hasChance ?? false
            most: root.shown.room ?? 100
            objectName: "oddsBar"
            percent: root.shown.share ?? 0
            visible: root.shown.odds !== undefined

            onDragged: percent => chance.type(String(percent))
            onPressedChanged: chance.finish()
        }
        Words {
            Layout.minimumWidth: 32
            font: Theme.small
            horizontalAlignment: Text.AlignRight
            text: root.shown.odds ?? ""
            visible: text !== ""
        }
        Icon {
            name: "chevron-right"
        }
    }
    ItemMenu {
        address: root.shown.address
        asksFirst: true
    }
}
