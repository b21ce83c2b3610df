pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

AbstractButton {
    id: root

    required property var row
    readonly property bool selected: !row.isLink && row.address === Navigation.node

    Accessible.name: row.title
    focusPolicy: Qt.StrongFocus
    height: row.height
    hoverEnabled: true
    objectName: "card " + row.title
    width: row.width
    x: row.x
    y: row.y

    background: Rectangle {
        border.color: root.selected ? Theme.accent : root.hovered || root.visualFocus ? Theme.muted : Theme.edge
        border.width: root.selected ? 2 : 1
        color: root.row.isLink ? Theme.panel : Theme.raised
        radius: Theme.largeRadius
    }

    Keys.onReturnPressed: clicked()
    onClicked: Navigation.select(row.address)

    RowLayout {
        height: 34
        spacing: 8
        width: parent.width - 20
        x: 10

        Icon {
            colour: Theme.tones[root.row.tone]
            name: root.row.icon
        }
        Words {
            Layout.fillWidth: true
            font: Theme.strong
            text: root.row.title
        }
        Words {
            color: Theme.muted
            font: Theme.small
            text: root.row.note
            visible: text !== ""
        }
        SeverityIcon {
            severity: root.row.severity
        }
    }
    Rectangle {
        color: Theme.line
        height: 1
        visible: root.row.chips.length > 0
        width: parent.width - 4
        x: 2
        y: 33
    }
    Each {
        model: root.row.chips

        delegate: Chip {
            width: modelData.width
            x: modelData.x
            y: modelData.y
        }
    }
}
