pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall

AbstractButton {
    id: root

    property string glyph
    property bool primary: false
    property bool plain: false
    property bool current: false
    property string tip
    property color ink: primary ? Theme.accentInk : plain && !hovered && !current ? Theme.muted : Theme.text

    Accessible.name: text || tip
    Accessible.role: Accessible.Button
    focusPolicy: Qt.TabFocus
    horizontalPadding: text ? 10 : 6
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: content.implicitWidth + leftPadding + rightPadding
    opacity: enabled ? 1 : 0.45

    background: Rectangle {
        border.color: root.visualFocus ? (root.primary ? Theme.text : Theme.accent)
                                       : root.current ? Theme.accent : Theme.edge
        border.width: root.visualFocus || root.current || !(root.plain || root.primary) ? 1 : 0
        color: root.primary ? Qt.lighter(Theme.accentFill, root.down ? 0.9 : root.hovered ? 1.1 : 1)
             : root.down ? Theme.raised : root.hovered ? Theme.hovered : root.plain ? "transparent" : Theme.control
        radius: Theme.radius
    }

    Keys.onReturnPressed: clicked()

    RowLayout {
        id: content

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: (root.leftPadding - root.rightPadding) / 2
        spacing: 6
        width: Math.min(implicitWidth, root.availableWidth)

        Icon {
            colour: root.ink
            name: root.glyph
        }
        Words {
            Layout.fillWidth: true
            color: root.ink
            font: Theme.medium
            text: root.text
            visible: text !== ""
        }
    }
    HoverTip {
        active: root.hovered && root.tip !== ""
        owner: root
        text: root.tip
    }
}
