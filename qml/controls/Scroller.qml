import QtQuick
import QtQuick.Controls.Basic
import Befall

// A column that scrolls, and that follows the keyboard.
Flickable {
    id: root

    default property alias items: column.data
    property alias spacing: column.spacing
    property int margin: 16
    property int widest: 10000
    readonly property real columnWidth: column.width
    readonly property Item focused: Window.activeFocusItem
    property Item wanted

    // Scrolls to an item of the column, once that is laid out.
    function show(item: Item): void {
        wanted = item;
        afterLayout.restart();
    }

    function scrollToWanted(): void {
        let ancestor = wanted;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = wanted.mapToItem(contentItem, 0, 0).y;
        contentY = Math.max(0, Math.min(top - margin, Math.max(contentY, top + wanted.height + margin - height)));
        returnToBounds();
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.implicitHeight + 2 * margin
    contentWidth: width

    ScrollBar.vertical: ThinBar {}

    onFocusedChanged: show(focused)

    Timer {
        id: afterLayout

        interval: 30

        onTriggered: root.scrollToWanted()
    }
    ColumnLayout {
        id: column

        spacing: 8
        width: Math.min(root.widest, root.width - 2 * root.margin)
        x: root.margin
        y: root.margin
    }
}
