import QtQuick
import Befall

// A number to type, or one to pick by its name.
RowLayout {
    id: root

    property string text
    property var names: []
    property alias address: box.address
    property alias unit: box.unit
    property alias wrong: box.wrong
    readonly property bool isName: Array.from(names).some(name => name.value === text) && !box.activeFocus

    signal edited(string value)
    signal finished

    function takeKeys(): void {
        if (isName)
            list.forceActiveFocus();
        else
            box.forceActiveFocus();
        box.selectAll();
    }

    spacing: 2

    CodeInput {
        id: box

        Accessible.name: qsTr("Amount")
        Layout.preferredWidth: Math.min(120, Math.max(unit ? 72 : 60, text.length * 7 + 20))
        objectName: root.objectName ? "box" : "operand"
        text: root.text
        visible: !root.isName

        onEditingFinished: root.finished()
        onTextEdited: root.edited(text)
    }
    Select {
        id: list

        Layout.maximumWidth: 120
        arrow: false
        detail: ""
        glyph: root.isName ? "" : "variable"
        horizontalPadding: root.isName ? 8 : 4
        label: root.isName ? chosen?.label ?? "" : ""
        objectName: "amountSelect"
        options: [{value: "1", label: qsTr("A number"), icon: "hash"}, ...root.names]
        text: qsTr("Take the amount from a value")
        value: root.isName ? root.text : ""
        visible: root.names.length > 0

        onPicked: value => {
            root.edited(value);
            root.takeKeys();
        }
    }
}
