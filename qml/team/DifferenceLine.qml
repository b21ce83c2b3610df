import QtQuick
import Befall
import Befall.Model

// One change, in words.
RowButton {
    id: root

    required property differenceRow row
    readonly property real share: (width - 80) / 10

    objectName: "change " + row.place + " " + row.what
    text: row.place + ": " + row.what + (row.after ? " " + row.before + " → " + row.after : "")

    Icon {
        colour: root.row.tone === "plain" ? Theme.muted : Theme.tones[root.row.tone]
        name: root.row.icon
        size: 14
    }
    Words {
        Layout.preferredWidth: Math.min(300, root.share * 2.8)
        elide: Text.ElideMiddle
        font: Theme.medium
        text: root.row.place
    }
    Words {
        Layout.preferredWidth: Math.min(170, root.share * 1.7)
        color: root.row.tone === "plain" ? Theme.muted : Theme.tones[root.row.tone]
        text: root.row.what
    }
    Words {
        Layout.preferredWidth: Math.min(Math.ceil(implicitWidth), root.share * 2.5)
        color: Theme.muted
        text: root.row.before
    }
    Icon {
        name: root.row.after ? "arrow-right" : ""
        size: 12
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: root.row.after
    }
}
