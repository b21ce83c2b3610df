import QtQuick
import Befall
import Befall.Model

// A comment or a reply. The last of a thread takes the next reply.
ColumnLayout {
    id: root

    required property commentRow row
    required property CommentList comments
    property bool showsPlace: false

    objectName: "comment " + row.text
    opacity: row.isDone ? 0.7 : 1
    spacing: 2

    RowLayout {
        Layout.leftMargin: root.row.isReply ? 16 : 0
        spacing: 6

        PushButton {
            Layout.maximumWidth: 420
            enabled: root.row.address !== ""
            implicitHeight: 24
            objectName: "place"
            text: root.row.place
            visible: root.showsPlace && !root.row.isReply

            onClicked: Navigation.reveal(root.row.address + "/comments")
        }
        Words {
            Layout.maximumWidth: 140
            font: Theme.strong
            text: root.row.author
        }
        Aside {
            Layout.fillWidth: true
            text: root.row.language && !root.row.isReply ? qsTr("%1 · on a string, %2").arg(root.row.when).arg(root.row.language) : root.row.when
        }
        Check {
            objectName: "done"
            on: root.row.isDone
            text: qsTr("Done")
            visible: !root.row.isReply

            onClicked: root.comments.setDone(root.row.key, !on)
        }
        IconButton {
            glyph: "trash-2"
            implicitHeight: 24
            objectName: "deleteComment"
            tip: root.row.isReply ? qsTr("Delete this reply") : qsTr("Delete this comment and its replies")

            onClicked: root.comments.remove(root.row.key)
        }
    }
    Paragraph {
        Layout.leftMargin: root.row.isReply ? 16 : 0
        text: root.row.text
    }
    CommentBox {
        Layout.bottomMargin: 8
        Layout.leftMargin: 16
        Layout.maximumWidth: 560
        Layout.topMargin: 2
        objectName: "reply"
        placeholderText: qsTr("Reply")
        visible: root.row.isLast && !root.row.isDone

        onSent: words => root.comments.add(words, root.row.key)
    }
}
