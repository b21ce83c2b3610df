pragma ComponentBehavior: Bound

import QtQuick
import Befall

// Bold, italic and Insert.
RowLayout {
    id: root

    // What they work on.
    required property ProseBox box
    property bool plain: false
    readonly property int side: plain ? 24 : Theme.controlHeight

    enabled: box !== null
    spacing: plain ? 0 : 6

    Each {
        model: [{style: "b", text: qsTr("B", "bold"), tip: qsTr("Bold (Ctrl+B)")}, {style: "i", text: qsTr("I", "italic"), tip: qsTr("Italic (Ctrl+I)")}]

        delegate: PushButton {
            required property var modelData

            Layout.preferredWidth: root.side
            enabled: root.box?.activeFocus ?? false
            focusPolicy: Qt.NoFocus
            horizontalPadding: 0
            implicitHeight: root.side
            objectName: "emphasis " + modelData.style
            plain: root.plain
            text: modelData.text
            tip: modelData.tip

            onClicked: root.box.emphasise(modelData.style)
        }
    }
    PushButton {
        focusPolicy: Qt.NoFocus
        glyph: "variable"
        implicitHeight: root.side
        objectName: "insert"
        plain: root.plain
        text: qsTr("Insert")
        tip: qsTr("A value, a plural or another wording. You can also type {")

        onClicked: {
            if (!root.box.activeFocus)
                root.box.cursorPosition = root.box.length;
            root.box.tools().askToInsert();
        }
    }
}
