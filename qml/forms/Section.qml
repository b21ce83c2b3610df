import QtQuick
import Befall

// A captioned part of a form, with a button that adds to it.
ColumnLayout {
    id: root

    property string title
    property string help
    property string addTip
    // Beside the caption.
    property alias tools: toolRow.data

    signal add

    Layout.fillWidth: true
    Layout.topMargin: 8
    spacing: 4

    RowLayout {
        Layout.minimumHeight: 24

        Caption {
            Layout.fillWidth: true
            words: root.title

            Explanation {
                text: root.help
            }
        }
        RowLayout {
            id: toolRow

            Layout.fillWidth: false
        }
        IconButton {
            glyph: "plus"
            objectName: root.objectName + "Add"
            tip: root.addTip
            visible: tip !== ""

            onClicked: root.add()
        }
    }
}
