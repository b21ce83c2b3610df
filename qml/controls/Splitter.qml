import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Befall

SplitView {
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
}
