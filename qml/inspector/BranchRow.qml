pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A choice or an outcome, in the form of the node above it.
RowLayout {
    id: root

    property alias address: branch.address
    readonly property thingFacts shown: branch.facts
    readonly property bool isOutcome: shown.sort === "outcome"

    spacing: 4

    Thing {
        id: branch

        isActive: root.visible
    }
    Field {
        id: chance

        address: root.address + "/chance"
        kind: Field.Number
    }
    RowButton {
        Layout.fillWidth: true
        framed: true
        text: root.shown.title

        onClicked: Navigation.select(root.address)

        Icon {
            colour: Theme.tones[root.shown.tone]
            name: root.shown.icon
        }
        Words {
            Layout.fillWidth: true
            text: root.shown.title
        }
        Aside {
            text: qsTr("default")
            visible: root.shown.isDefault
        }
        Row {
            objectName: "shares"
            visible: root.shown.shares.length > 1 && !root.isOutcome

            Each {
                model: root.shown.shares

                delegate: Rectangle {
                    required property shareOfOutcome modelData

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
            enabled: root.shown.hasChance
            most: root.shown.room
            objectName: "oddsBar"
            percent: Math.max(0, root.shown.share)
            visible: root.isOutcome

            onDragged: percent => chance.type(String(percent))
            onPressedChanged: chance.finish()
        }
        Words {
            Layout.minimumWidth: 32
            font: Theme.small
            horizontalAlignment: Text.AlignRight
            text: root.shown.odds
            visible: text !== ""
        }
        Icon {
            name: "chevron-right"
        }
    }
    ItemMenu {
        address: root.address
        asksFirst: true
    }
}
