pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

RowButton {
    id: root

    required property frequencyFace row
    // By column: share, mean, first, when and held.
    required property var widths

    signal toggleWanted(string path)

    current: Navigation.node === row.address
    focusPolicy: Qt.NoFocus
    implicitHeight: 32
    leftPadding: 4 + row.depth * 14
    objectName: "forecast " + row.path
    text: row.title

    onClicked: ForecastController.select(row.address)
    onDoubleClicked: Navigation.open(row.address)

    IconButton {
        enabled: root.row.hasBranches
        focusPolicy: Qt.NoFocus
        glyph: root.row.isOpen ? "chevron-down" : "chevron-right"
        horizontalPadding: 1
        objectName: "branches"
        opacity: enabled ? 1 : 0
        tip: qsTr("Show or hide its choices and outcomes (Space)")

        onClicked: root.toggleWanted(root.row.path)
    }
    Icon {
        colour: Theme.tones[root.row.tone]
        name: root.row.depth > 0 ? root.row.icon : ""
        size: 14
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: root.row.title
    }
    RowLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: root.widths.share
        spacing: 6

        Meter {
            implicitWidth: root.widths.share > 180 ? 52 : 24
            share: root.row.share
        }
        Words {
            color: root.row.share > 0 ? Theme.text : Theme.accent
            objectName: "share"
            text: root.row.shareText
        }
        Note {
            color: root.row.shareChange ? Theme.accent : Theme.muted
            text: root.row.shareChange || root.row.margin
            wrapMode: Text.NoWrap
        }
    }
    RowLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: root.widths.mean
        spacing: 4

        Words {
            objectName: "mean"
            text: root.row.mean
        }
        Note {
            color: Theme.accent
            objectName: "change"
            text: root.row.meanChange
            wrapMode: Text.NoWrap
        }
    }
    Words {
        Layout.preferredWidth: root.widths.first
        text: root.row.firstTurns
    }
    Strip {
        Layout.preferredHeight: 16
        Layout.preferredWidth: root.widths.when
        colour: Theme.accent
        shares: root.row.heat
    }
    Words {
        id: held

        Layout.preferredWidth: root.widths.held
        color: Theme.muted
        objectName: "heldBack"
        text: root.row.heldBack
        visible: root.widths.held > 0

        HoverTip {
            active: root.hovered && held.truncated
            owner: held
            text: held.text
        }
    }
    ReplayButton {
        focusPolicy: Qt.NoFocus
        run: root.row.run
    }
}
