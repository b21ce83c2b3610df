import QtQuick
import Befall
import Befall.Model

RowButton {
    id: root

    required property stringItem row

    current: row.isCurrent
    enabled: !row.isHeading
    focusPolicy: Qt.NoFocus
    horizontalPadding: 12
    implicitHeight: 32
    objectName: "string " + row.name
    text: row.source

    Aside {
        Layout.preferredWidth: 64
        text: root.row.part
        visible: !root.row.isHeading
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        font: root.row.isHeading ? Theme.strong : Theme.body
        text: root.row.source
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        objectName: "translated"
        text: root.row.text
        visible: !root.row.isHeading
    }
    // Always there, so that the columns stay in line.
    Item {
        implicitHeight: mark.size
        implicitWidth: mark.size

        CommentMark {
            id: mark

            isSet: root.row.hasComment
        }
    }
    StateMark {
        Layout.preferredWidth: 104
        stage: root.row.state
        visible: !root.row.isHeading
    }

    background: Rectangle {
        color: root.current ? Theme.selected : root.row.isHeading || root.hovered ? Theme.raised : "transparent"

        Rule {
            anchors.bottom: parent.bottom
            width: parent.width
        }
        Rectangle {
            color: Theme.accent
            height: parent.height
            visible: root.current
            width: 2
        }
    }
}
