import QtQuick
import Befall

RowButton {
    id: root

    required property var row
    readonly property var cells: row

    current: cells.isCurrent
    enabled: !cells.isHeading
    focusPolicy: Qt.NoFocus
    horizontalPadding: 12
    implicitHeight: 32
    objectName: "string " + cells.name
    text: cells.source

    Words {
        Layout.preferredWidth: 64
        color: Theme.muted
        font: Theme.small
        text: root.cells.part
        visible: !root.cells.isHeading
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        font: root.cells.isHeading ? Theme.strong : Theme.body
        text: root.cells.source
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        text: root.cells.text
        visible: !root.cells.isHeading
    }
    StateMark {
        Layout.preferredWidth: 104
        stage: root.cells.state
        visible: !root.cells.isHeading
    }

    background: Rectangle {
        color: root.current ? Theme.selected : root.cells.isHeading || root.hovered ? Theme.raised : "transparent"

        Rule {
            anchors.bottom: parent.bottom
            width: parent.width
        }
        Rectangle {
            color: Theme.accent
            height: parent.height
            visible: root.current
            width: 2
        }
    }
}
