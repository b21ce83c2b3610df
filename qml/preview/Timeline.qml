pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A tick for each turn. Drag back to any of them, and answer otherwise.
MouseArea {
    id: root

    readonly property int turns: Math.max(Preview.lastTurn + 1, Math.floor(width / 13))
    readonly property int ticks: Math.max(1, Math.min(turns, Math.floor(width / 4)))

    function turnAt(x: real): int {
        return Math.max(0, Math.min(Preview.lastTurn, Math.floor(x / Math.max(1, width) * turns)));
    }

    function tickOf(turn: int): int {
        return Math.floor(turn * ticks / turns);
    }

    Accessible.name: qsTr("Timeline")
    Accessible.role: Accessible.Slider
    activeFocusOnTab: true
    cursorShape: Qt.PointingHandCursor
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    objectName: "timeline"
    preventStealing: true

    Keys.onLeftPressed: Preview.rewind(Preview.turn - 1)
    Keys.onRightPressed: Preview.rewind(Preview.turn + 1)
    onPositionChanged: if (pressed && turnAt(mouseX) !== Preview.turn) Preview.rewind(turnAt(mouseX))
    onPressed: Preview.rewind(turnAt(mouseX))

    Each {
        model: root.ticks

        delegate: Rectangle {
            required property int index

            anchors.verticalCenter: root.verticalCenter
            color: index === root.tickOf(Preview.turn) ? (root.activeFocus ? Theme.text : Theme.accent)
                 : index < root.tickOf(Preview.turn) ? Qt.alpha(Theme.muted, 0.5)
                 : index <= root.tickOf(Preview.lastTurn) ? Theme.edge : Theme.control
            height: 16
            radius: 2
            width: Math.max(2, Math.floor(root.width / root.ticks) - 2)
            x: Math.round(index * root.width / root.ticks)
        }
    }
    Tip {
        text: qsTr("Turn %1. Click or drag to go back, and answer otherwise.").arg(root.turnAt(root.mouseX))
        visible: root.containsMouse
    }
}
