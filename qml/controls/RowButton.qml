import QtQuick
import QtQuick.Controls.Basic
import Befall

// A row of a list.
AbstractButton {
    id: root

    default property alias items: content.data
    property bool current: false
    property bool framed: false

    Accessible.name: text
    Accessible.role: Accessible.ListItem
    focusPolicy: Qt.TabFocus
    horizontalPadding: 8
    hoverEnabled: true
    implicitHeight: Math.max(Theme.controlHeight, content.implicitHeight + topPadding + bottomPadding)
    implicitWidth: content.implicitWidth + leftPadding + rightPadding

    background: Rectangle {
        border.color: root.visualFocus ? Theme.accent : Theme.edge
        border.width: root.visualFocus || root.framed ? 1 : 0
        color: root.current ? Theme.selected : root.hovered ? Theme.control : root.framed ? Theme.raised : "transparent"
        radius: root.current ? 0 : Theme.radius

        Rectangle {
            color: Theme.accent
            height: parent.height
            visible: root.current
            width: 2
        }
    }
    data: RowLayout {
        id: content

        spacing: 8
        width: root.availableWidth
        x: root.leftPadding
        y: root.topPadding + Math.round((root.availableHeight - height) / 2)
    }

    Keys.onReturnPressed: clicked()
}
