pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// All the comments of the project.
Panel {
    id: root

    required property CommentList comments

    Layout.fillWidth: true
    implicitHeight: 220
    objectName: "allComments"
    visible: Shared.pane === "comments"

    Keys.onEscapePressed: Shared.pane = ""

    Rule {}
    RowLayout {
        Layout.leftMargin: 12
        Layout.margins: 8
        spacing: 12

        Words {
            font: Theme.medium
            text: qsTr("Comments")
        }
        Check {
            objectName: "showDone"
            on: root.comments.showsDone
            text: qsTr("Show those that are done: %1").arg(root.comments.doneCount)

            onClicked: root.comments.showsDone = !on
        }
        Item {
            Layout.fillWidth: true
        }
        IconButton {
            glyph: "x"
            tip: qsTr("Close (Esc)")

            onClicked: Shared.pane = ""
        }
    }
    List {
        id: list

        Accessible.name: qsTr("Comments")
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: 12
        model: root.visible ? root.comments.rows : null

        delegate: CommentItem {
            comments: root.comments
            showsPlace: true
            width: list.width - 16
        }

        Note {
            anchors.centerIn: parent
            font: Theme.body
            text: qsTr("No open comments. Write one in the form of a card, or beside a string.")
            visible: list.count === 0
        }
    }
}
