import QtQuick
import QtQuick.Controls.Basic
import Befall

ToolTip {
    id: root

    delay: Theme.tipDelay
    enabled: false // so that a click reaches what lies under it
    padding: 6
    width: Math.min(implicitWidth, 360)

    background: Rectangle {
        border.color: Theme.edge
        color: Theme.control
        radius: Theme.radius
    }
    contentItem: Words {
        font: Theme.small
        objectName: "tip"
        text: root.text
        wrapMode: Text.Wrap
    }
}
