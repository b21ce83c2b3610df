import QtQuick
import Befall
import Befall.Model

// The box for one plural form or case, or for the whole translation.
RowLayout {
    id: root

    required property formBoxRow box
    property alias language: input.language
    property alias isRightToLeft: input.isRightToLeft

    signal edited(string text)
    signal entered
    signal visited

    function takeKeys(): void {
        input.forceActiveFocus();
        input.cursorPosition = input.length;
        visited();
    }

    spacing: 8

    Flow {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 120
        Layout.topMargin: input.y + 6
        spacing: 5
        visible: root.box.label !== ""

        Words {
            font: Theme.strong
            objectName: "case"
            text: root.box.label
            width: Math.min(implicitWidth, 120)
        }
        Aside {
            height: 16
            objectName: "numbers"
            text: root.box.numbers
        }
    }
    ColumnLayout {
        spacing: 2

        Note {
            Layout.leftMargin: 8
            objectName: "boxSource"
            text: root.box.source
            visible: text !== ""
        }
        MessageBox {
            id: input

            Accessible.name: qsTr("Translation") + " " + root.box.label
            objectName: "translation"
            value: root.box.text

            onActiveFocusChanged: if (activeFocus) root.visited()
            onEdited: text => root.edited(text)
            onEntered: root.entered()
        }
    }
}
