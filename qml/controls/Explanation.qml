import QtQuick
import Befall

// Tells what its parent is for, while the pointer rests on that.
Item {
    id: root

    property string text

    Accessible.description: text
    anchors.fill: parent
    objectName: "explanation"
    visible: text !== ""

    HoverHandler {
        id: pointer

        cursorShape: Qt.WhatsThisCursor
    }
    HoverTip {
        active: pointer.hovered
        owner: root
        text: root.text
    }
}
