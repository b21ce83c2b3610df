import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Befall
import Befall.Model

// The sizes that the user drags its panes to are remembered under its name.
SplitView {
    id: root

    required property string name

    function recall(pane: int, fallback: int): int {
        return Settings.recall(name + pane, fallback);
    }

    handle: Rectangle {
        id: line

        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Theme.accent : Theme.line
        implicitHeight: 1
        implicitWidth: 1

        containmentMask: Item {
            height: line.height + 6
            width: line.width + 6
            x: -3
            y: -3
        }
    }

    onResizingChanged: {
        for (let pane = 0; pane < count && !resizing; ++pane)
            Settings.remember(name + pane, orientation === Qt.Vertical ? itemAt(pane).height : itemAt(pane).width);
    }
}
