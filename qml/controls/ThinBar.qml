import QtQuick
import QtQuick.Controls.Basic
import Befall

ScrollBar {
    id: root

    minimumSize: 0.08
    padding: 2
    visible: size < 1

    background: null
    contentItem: Rectangle {
        color: root.pressed || root.hovered ? Theme.muted : Theme.edge
        implicitHeight: 6
        implicitWidth: 6
        radius: 3
    }
}
