import QtQuick
import Befall
import Befall.Model

// A row of the event list or the world list.
RowButton {
    id: root

    required property outlineItem row

    focusPolicy: Qt.NoFocus
    leftPadding: row.isGroup ? 12 : 28
    objectName: "row " + row.title
    rightPadding: 12
    text: row.title
    width: ListView.view ? ListView.view.width : 0

    Icon {
        colour: Theme.tones[root.row.tone]
        name: root.row.icon
    }
    Words {
        Layout.fillWidth: true
        color: root.row.isGroup ? Theme.muted : Theme.text
        font: root.row.isGroup ? Theme.strong : Theme.body
        text: root.row.title
    }
    CommentMark {
        isSet: root.row.hasComment
    }
    Aside {
        text: root.row.count
    }
    SeverityIcon {
        severity: root.row.severity
    }
}
