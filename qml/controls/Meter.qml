import QtQuick
import Befall

// A share from 0 to 1, as a bar.
Rectangle {
    id: root

    property real share
    property color colour: Theme.choice

    color: Theme.control
    implicitHeight: 6
    implicitWidth: 32
    radius: height / 2

    Rectangle {
        color: root.colour
        height: parent.height
        radius: parent.radius
        width: root.share > 0 ? Math.max(3, Math.round(parent.width * root.share)) : 0
    }
}
