pragma ComponentBehavior: Bound

import QtQuick
import Befall

// The canvas under it takes the mouse and the keys.
Rectangle {
    id: root

    required property var row
    // Each read of `row` converts all of it, so it is read once.
    readonly property var face: row
    readonly property var chips: face.chips
    readonly property bool isSelected: face.isSelected
    readonly property bool isLit: face.isLit

    signal foldWanted(string address)

    Accessible.description: isLit ? qsTr("The preview has just gone through this card") : ""
    Accessible.focused: isSelected
    Accessible.name: face.title
    Accessible.role: Accessible.TreeItem
    border.color: isSelected ? Theme.accent : isLit ? Qt.alpha(Theme.accent, 0.5) : face.isFollowUp ? Qt.alpha(Theme.link, 0.6) : Theme.edge
    border.width: isSelected ? 2 : 1
    color: isLit ? Theme.offer : face.isFolded ? Theme.panel : Theme.raised
    height: face.rect.height
    objectName: "card " + face.title
    radius: Theme.largeRadius
    visible: face.isShown
    width: face.rect.width
    x: face.rect.x
    y: face.rect.y

    RowLayout {
        height: 34
        spacing: 6
        width: parent.width - 22
        x: 10

        Icon {
            colour: Theme.tones[root.face.tone]
            name: root.face.icon
        }
        Words {
            Layout.fillWidth: true
            Layout.leftMargin: 2
            font: Theme.strong
            text: root.face.title
        }
        Words {
            color: Theme.muted
            font: Theme.small
            text: root.face.note
            visible: text !== ""
        }
        Icon {
            colour: Theme.accent
            name: root.isLit ? "play" : ""
            objectName: "lit"
            size: 12
        }
        SeverityIcon {
            severity: root.face.severity
        }
        When {
            holds: root.face.below > 0

            delegate: IconButton {
                focusPolicy: Qt.NoFocus
                glyph: root.face.isFolded ? "chevron-right" : "chevron-left"
                horizontalPadding: 1
                objectName: "fold"
                tip: root.face.isFolded ? qsTr("Show the %n card(s) after it (Space)", "", root.face.below)
                                        : qsTr("Hide the cards after it (Space)")

                onClicked: root.foldWanted(root.face.address)
            }
        }
    }
    Rectangle {
        color: Theme.line
        height: 1
        visible: root.chips.length > 0
        width: parent.width - 4
        x: 2
        y: 33
    }
    Words {
        readonly property var brief: Shared.briefOf(root.face.address)

        color: brief.share === 0 ? Theme.accent : Theme.muted
        font: Theme.small
        objectName: "frequency"
        text: brief.text
        width: parent.width - 20
        x: 10
        y: parent.height - 21
    }
    Reserve {
        wanted: root.chips.length

        delegate: Chip {
            required property int index

            chip: root.chips[index] ?? {text: "", tone: "plain", icon: "", x: 0, y: 0, width: 0}
            visible: index < root.chips.length
            width: chip.width
            x: chip.x
            y: chip.y
        }
    }
}
