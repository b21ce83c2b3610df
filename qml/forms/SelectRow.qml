import Befall

FormRow {
    id: root

    property alias options: select.options
    // The value that stands when the field is absent.
    property string fallback

    busy: select.activeFocus

    Select {
        id: select

        Layout.fillWidth: true
        objectName: root.objectName + "Select"
        placeholder: qsTr("Choose")
        text: root.label
        value: root.field.isSet ? root.field.text : root.fallback
        wrong: root.field.hasError

        onPicked: value => value === root.fallback ? root.field.clear() : root.field.put(value)
    }
}
