pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

RowButton {
    id: root

    required property var row
    // By column: share, mean, first, when and held.
    required property var widths
    readonly property var face: row

    signal toggleWanted(string path)

    current: Navigation.node === face.address
    focusPolicy: Qt.NoFocus
    implicitHeight: 32
    leftPadding: 4 + face.depth * 14
    objectName: "forecast " + face.path
    text: face.title

    onClicked: Outlook.select(face.address)
    onDoubleClicked: Navigation.open(face.address)

    IconButton {
        enabled: root.face.hasBranches
        focusPolicy: Qt.NoFocus
        glyph: root.face.isOpen ? "chevron-down" : "chevron-right"
        horizontalPadding: 1
        objectName: "branches"
        opacity: enabled ? 1 : 0
        tip: qsTr("Show or hide its choices and outcomes (Space)")

        onClicked: root.toggleWanted(root.face.path)
    }
    Icon {
        colour: Theme.tones[root.face.tone]
        name: root.face.depth > 0 ? root.face.icon : ""
        size: 14
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: root.face.title
    }
    RowLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: root.widths.share
        spacing: 6

        Meter {
            implicitWidth: root.widths.share > 180 ? 52 : 24
            share: root.face.share
        }
        Words {
            color: root.face.share > 0 ? Theme.text : Theme.accent
            objectName: "share"
            text: root.face.shareText
        }
        Note {
            color: root.face.shareChange ? Theme.accent : Theme.muted
            text: root.face.shareChange || root.face.margin
            wrapMode: Text.NoWrap
        }
    }
    RowLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: root.widths.mean
        spacing: 4

        Words {
            objectName: "mean"
            text: root.face.mean
        }
        Note {
            color: Theme.accent
            objectName: "change"
            text: root.face.meanChange
            wrapMode: Text.NoWrap
        }
    }
    Words {
        Layout.preferredWidth: root.widths.first
        text: root.face.firstTurns
    }
    Strip {
        Layout.preferredHeight: 16
        Layout.preferredWidth: root.widths.when
        colour: Theme.accent
        shares: root.face.heat
    }
    Words {
        id: held

        Layout.preferredWidth: root.widths.held
        color: Theme.muted
        objectName: "heldBack"
        text: root.face.heldBack
        visible: root.widths.held > 0

        When {
            holds: root.hovered && held.truncated

            delegate: Item {
                width: held.width

                Tip {
                    text: held.text
                    visible: true
                }
            }
        }
    }
    ReplayButton {
        focusPolicy: Qt.NoFocus
        run: root.face.run
    }
}
