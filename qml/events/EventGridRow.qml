pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Rectangle {
    id: root

    required property eventCells row
    required property var columns
    required property real titleWidth
    // The column that Enter would edit, or -1.
    required property int cursor

    signal pressed(int column, int modifiers)
    signal opened
    signal menuWanted(point point)

    function cellAt(column: int): Item {
        return repeater.itemAt(column);
    }

    Accessible.name: row.title
    Accessible.role: Accessible.Row
    Accessible.selected: row.isSelected
    color: row.isSelected ? Theme.selected : mouse.containsMouse ? Theme.raised : "transparent"
    height: Theme.controlHeight
    objectName: "line " + row.title

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: Theme.tones[root.row.severity || root.row.tone]
        name: root.row.severity === "error" ? "circle-x" : root.row.severity ? "triangle-alert" : root.row.icon
        x: 12
    }
    Row {
        Each {
            id: repeater

            model: root.columns

            delegate: Words {
                required property var modelData
                required property int index

                color: root.row.wrong.includes(modelData.field) ? Theme.loss : Theme.text
                height: Theme.controlHeight
                leftPadding: index === 0 ? 36 : 8
                objectName: modelData.field
                rightPadding: 4
                text: root.row.shown[modelData.field]
                width: modelData.width || root.titleWidth
            }
        }
    }
    Rectangle {
        readonly property Item cell: root.cursor >= 0 ? root.cellAt(root.cursor) : null

        border.color: Theme.accent
        color: "transparent"
        height: parent.height
        radius: Theme.radius
        visible: cell !== null
        width: cell?.width ?? 0
        x: cell?.x ?? 0
    }
    MouseArea {
        id: mouse

        function columnAt(x: real): int {
            let column = root.columns.length - 1;
            while (column > 0 && root.cellAt(column).x > x)
                --column;
            return column;
        }

        acceptedButtons: Qt.LeftButton | Qt.RightButton
        anchors.fill: parent
        hoverEnabled: true

        onClicked: click => {
            if (click.button === Qt.RightButton)
                root.menuWanted(mapToItem(null, click.x, click.y));
            else
                root.pressed(columnAt(click.x), click.modifiers);
        }
        onDoubleClicked: click => columnAt(click.x) === 0 ? root.opened() : root.pressed(columnAt(click.x), click.modifiers)
    }
}
