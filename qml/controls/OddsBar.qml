import QtQuick
import QtQuick.Controls.Basic
import Befall

// A percentage to drag. It shows `percent` and reports where it was dragged to.
Slider {
    id: root

    property real percent
    property real most: 100
    property color colour: Theme.accent

    signal dragged(int percent)

    Accessible.name: qsTr("Chance")
    hoverEnabled: true
    implicitHeight: 20
    implicitWidth: 80
    padding: 0
    snapMode: Slider.SnapAlways
    stepSize: 1
    to: 100
    value: percent

    background: Rectangle {
        color: Theme.control
        height: 6
        radius: 3
        width: root.width
        y: (root.height - height) / 2

        Rectangle {
            color: root.colour
            height: parent.height
            radius: 3
            width: parent.width * root.position
        }
    }
    handle: Rectangle {
        border.color: root.visualFocus ? Theme.text : Theme.panel
        border.width: 2
        color: root.hovered || root.pressed ? Theme.text : root.colour
        height: 14
        radius: 7
        visible: root.enabled
        width: 14
        x: root.position * (root.width - width)
        y: (root.height - height) / 2
    }

    onMoved: {
        dragged(Math.min(Math.round(value), most));
        value = Qt.binding(() => root.percent);
    }
}
