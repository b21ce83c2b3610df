import QtQuick
import Befall
import Befall.Model

// A role, a parameter or a signal's value that an effect gives.
RowLayout {
    id: root

    required property int index
    required property givenValue given
    property alias address: box.address

    signal edited(string value)

    Layout.leftMargin: 20
    Layout.rightMargin: 22
    objectName: "given" + index
    spacing: 4

    Words {
        Layout.fillWidth: true
        color: Theme.muted
        horizontalAlignment: Text.AlignRight
        text: root.given.label
    }
    Select {
        Layout.preferredWidth: 140
        objectName: "select"
        options: root.given.options
        text: root.given.label
        value: root.given.value
        visible: root.given.options.length > 0

        onPicked: value => root.edited(value)
    }
    CodeInput {
        id: box

        Accessible.name: root.given.label
        Layout.preferredWidth: 140
        objectName: "box"
        placeholderText: root.given.placeholder
        text: root.given.value
        visible: root.given.options.length === 0

        onTextEdited: root.edited(text)
    }
}
