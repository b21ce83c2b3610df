import Befall

FormRow {
    id: root

    property alias text: check.text
    property bool fallback: false

    busy: check.activeFocus

    Check {
        id: check

        Layout.fillWidth: true
        on: root.field.isSet ? root.field.value === true : root.fallback

        onClicked: on === root.fallback ? root.field.put(!on) : root.field.clear()

        HoverTip {
            active: check.hovered && root.help !== ""
            owner: check
            text: root.help
        }
    }
}
