pragma ComponentBehavior: Bound

import QtQuick
import Befall

// One sort of link in the map's key; a click shows or hides it.
PushButton {
    id: root

    required property color stroke
    required property int dash
    property bool isOn: true

    Accessible.checked: isOn
    ink: isOn ? Theme.text : Theme.muted
    leftPadding: 32

    Row {
        anchors.verticalCenter: parent.verticalCenter
        opacity: root.isOn ? 1 : 0.3
        spacing: 2
        x: 10

        Each {
            model: Math.round(18 / (root.dash + 2))

            delegate: Rectangle {
                color: root.stroke
                height: 2
                width: root.dash
            }
        }
    }
}
