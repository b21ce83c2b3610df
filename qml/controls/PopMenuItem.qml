import QtQuick
import QtQuick.Controls.Basic
import Befall

MenuItem {
    id: root

    property string keys

    horizontalPadding: 8
    implicitHeight: visible ? Theme.controlHeight : 0
    opacity: enabled ? 1 : 0.45
    verticalPadding: 0

    background: Rectangle {
        color: root.highlighted ? Theme.hovered : "transparent"
        radius: Theme.radius
    }
    contentItem: RowLayout {
        Words {
            Layout.fillWidth: true
            text: root.text
        }
        Aside {
            text: root.keys
        }
    }
}
