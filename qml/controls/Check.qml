import QtQuick
import QtQuick.Controls.Basic
import Befall

// Shows `on` and reports a click; it never flips itself.
AbstractButton {
    id: root

    property bool on: false

    Accessible.checked: on
    Accessible.name: text
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    implicitHeight: Math.max(24, contentItem.implicitHeight)
    implicitWidth: contentItem.implicitWidth
    opacity: enabled ? 1 : 0.45

    contentItem: RowLayout {
        spacing: 8

        Rectangle {
            border.color: root.visualFocus ? Theme.text : root.on ? Theme.accent : root.hovered ? Theme.text : Theme.muted
            color: root.on ? Theme.accentFill : Theme.field
            implicitHeight: 16
            implicitWidth: 16
            radius: Theme.radius

            Icon {
                anchors.centerIn: parent
                colour: Theme.accentInk
                name: root.on ? "check" : ""
                size: 14
            }
        }
        Paragraph {
            text: root.text
        }
    }
}
