import QtQuick
import Befall

// For work whose length is not known.
Rectangle {
    id: root

    property bool running: false
    property real position

    Layout.fillWidth: true
    color: Theme.control
    implicitHeight: 4
    radius: 2

    NumberAnimation on position {
        duration: 1200
        from: 0
        loops: Animation.Infinite
        running: root.running
        to: 1
    }

    Rectangle {
        color: Theme.accent
        height: parent.height
        radius: 2
        width: parent.width / 4
        x: (parent.width - width) * (1 - Math.abs(2 * root.position - 1))
    }
}
