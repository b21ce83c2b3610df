import QtQuick
import Befall

// A long text: one message, or a list of passages.
Section {
    id: root

    property alias address: text.address
    property alias placeholder: text.placeholder
    property bool offersPassages: true
    readonly property ProseBox focused: Window.activeFocusItem as ProseBox

    addTip: offersPassages || text.field.isList ? qsTr("Add a passage that is shown only sometimes") : ""
    objectName: "passages"

    tools: ProseButtons {
        box: root.focused?.field.address.startsWith(root.address) ? root.focused : text.box
        plain: true
    }

    onAdd: text.field.addPassage()

    ProseRow {
        id: text

        multiline: true
        objectName: "text"
        visible: !field.isList
    }
    PushButton {
        Layout.alignment: Qt.AlignRight
        glyph: "plus"
        implicitHeight: 20
        objectName: "addWording"
        plain: true
        text: qsTr("Another wording")
        tip: qsTr("Several wordings take turns, so that it does not always read the same")
        visible: text.field.isSet && !text.field.isList

        onClicked: text.field.addWording()
    }
    PassageList {
        field: text.field
        multiline: true
    }
}
