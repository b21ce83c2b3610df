pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The comments on a card or a string.
Section {
    id: root

    property string address
    property alias language: list.language

    objectName: "comments"
    title: qsTr("Comments")

    // What was typed belongs to the card that it was typed for.
    onAddressChanged: Shared.later(() => {
        box.send();
        list.address = address;
    })

    CommentList {
        id: list

        isActive: root.visible && address !== ""
    }
    Each {
        model: list.rows

        delegate: CommentItem {
            comments: list
        }
    }
    Check {
        objectName: "showDone"
        on: list.showsDone
        text: qsTr("Show those that are done: %1").arg(list.doneCount)
        visible: list.doneCount > 0

        onClicked: list.showsDone = !on
    }
    CommentBox {
        id: box

        objectName: "newComment"
        placeholderText: root.language ? qsTr("Ask the designer, or tell your team something") : qsTr("Ask or tell your team something")

        onSent: words => list.add(words, "")
    }
    Connections {
        function onFieldWanted(address: string): void {
            if (address === root.address + "/comments")
                box.forceActiveFocus();
        }

        target: Navigation
    }
}
