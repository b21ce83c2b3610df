import QtQuick
import Befall

// A gain to the right of the middle, or a loss to the left.
Item {
    id: root

    // From -1 to 1.
    required property real share

    Layout.fillWidth: true
    Layout.preferredHeight: 24

    Rectangle {
        color: Theme.edge
        height: parent.height
        width: 1
        x: Math.round(parent.width / 2)
    }
    Rectangle {
        color: root.share < 0 ? Theme.loss : Theme.gain
        height: 10
        radius: 2
        width: Math.abs(root.share) * parent.width / 2
        x: Math.round(parent.width / 2) - (root.share < 0 ? width : -1)
        y: 7
    }
}
