pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The canvas under it takes the mouse and the keys.
Rectangle {
    id: root

    required property cardFace row
    readonly property int chipCount: row.chips.length
    readonly property bool isSelected: row.isSelected
    readonly property bool isLit: row.isLit

    signal foldWanted(string address)

    Accessible.description: isLit ? qsTr("The preview has just gone through this card") : ""
    Accessible.focused: isSelected
    Accessible.name: row.title
    Accessible.role: Accessible.TreeItem
    border.color: isSelected ? Theme.accent : isLit ? Qt.alpha(Theme.accent, 0.5) : row.isFollowUp ? Qt.alpha(Theme.link, 0.6) : Theme.edge
    border.width: isSelected ? 2 : 1
    color: isLit ? Theme.offer : row.isFolded ? Theme.panel : Theme.raised
    height: row.rect.height
    objectName: "card " + row.title
    radius: Theme.largeRadius
    visible: row.isShown
    width: row.rect.width
    x: row.rect.x
    y: row.rect.y

    RowLayout {
        height: 34
        spacing: 6
        width: parent.width - 22
        x: 10

        Icon {
            colour: Theme.tones[root.row.tone]
            name: root.row.icon
        }
        Words {
            Layout.fillWidth: true
            Layout.leftMargin: 2
            font: Theme.strong
            text: root.row.title
        }
        CommentMark {
            isSet: root.row.hasComment
        }
        Aside {
            text: root.row.note
            visible: text !== ""
        }
        Icon {
            colour: Theme.accent
            name: root.isLit ? "play" : ""
            objectName: "lit"
            size: 12
        }
        SeverityIcon {
            severity: root.row.severity
        }
        When {
            holds: root.row.below > 0

            delegate: IconButton {
                focusPolicy: Qt.NoFocus
                glyph: root.row.isFolded ? "chevron-right" : "chevron-left"
                horizontalPadding: 1
                objectName: "fold"
                tip: root.row.isFolded ? qsTr("Show the %n card(s) after it (Space)", "", root.row.below)
                                        : qsTr("Hide the cards after it (Space)")

                onClicked: root.foldWanted(root.row.address)
            }
        }
    }
    Rectangle {
        color: Theme.line
        height: 1
        visible: root.chipCount > 0 || root.row.prose !== ""
        width: parent.width - 4
        x: 2
        y: 33
    }
    Aside {
        color: Theme.text
        height: root.row.proseRect.height
        objectName: "prose"
        text: root.row.prose
        verticalAlignment: Text.AlignTop
        visible: text !== ""
        width: root.row.proseRect.width
        wrapMode: Text.Wrap
        x: root.row.proseRect.x
        y: root.row.proseRect.y
    }
    Aside {
        readonly property briefForecast brief: Shared.briefOf(root.row.address)

        color: brief.share === 0 ? Theme.accent : Theme.muted
        objectName: "frequency"
        text: brief.text
        width: parent.width - 20
        x: 10
        y: parent.height - 21
    }
    Reserve {
        wanted: root.chipCount

        delegate: Chip {
            required property int index

            chip: root.row.chipsAt(index)
            visible: index < root.chipCount
            width: chip.width
            x: chip.x
            y: chip.y
        }
    }
}
