import QtQuick
import Befall
import Befall.Model

// The mouse on the event list: selecting several, the menu, dragging to another group, and taking a wire.
MouseArea {
    id: root

    required property ListView list
    property var held: null
    property point start
    // Where the dragged events would land; null while nothing is dragged.
    property var targetGroup: null

    function rowAt(x: real, y: real): var {
        const index = x >= 0 && y >= 0 && y < height ? list.indexAt(x, y + list.contentY) : -1;
        return index >= 0 ? Shared.events.rows.at(index) : null;
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    anchors.fill: list
    anchors.rightMargin: 10
    cursorShape: targetGroup !== null ? Qt.DragMoveCursor : Qt.ArrowCursor
    parent: list
    preventStealing: true

    onPositionChanged: mouse => {
        if (held && !held.isGroup && (targetGroup !== null || Math.abs(mouse.y - start.y) > 10))
            targetGroup = rowAt(mouse.x, mouse.y)?.group ?? null;
    }
    onPressed: mouse => {
        start = Qt.point(mouse.x, mouse.y);
        held = rowAt(mouse.x, mouse.y);
        list.forceActiveFocus();
        if (held && !held.isGroup && (!held.isSelected || mouse.modifiers))
            Shared.events.pick(held.address, mouse.modifiers);
    }
    onReleased: mouse => {
        const group = targetGroup;
        targetGroup = null;
        if (group !== null)
            Selection.moveToGroup(group);
        else if (held?.isGroup)
            Shared.events.toggleGroup(held.group);
        else if (held && mouse.button === Qt.RightButton)
            Shared.menuWanted(mapToItem(null, mouse.x, mouse.y));
        else if (held && !mouse.modifiers)
            Shared.events.pick(held.address, 0);
    }

    Connections {
        function onWireDropped(point: point, take: var): void {
            const own = root.mapFromItem(null, point);
            const row = root.rowAt(own.x, own.y);
            if (row?.address)
                take(row.address);
        }

        target: Shared
    }
}
