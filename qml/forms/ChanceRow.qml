import QtQuick
import Befall
import Befall.Model

FormRow {
    id: root

    // The share that it has while no chance is set; negative if that depends on play.
    property real fallback: 100
    property real most: 100
    readonly property bool isFormula: isNaN(Number(field.text))

    help: qsTr("How likely it is, each time that its conditions hold.")
    kind: Field.Number
    label: qsTr("Chance")

    OddsBar {
        Layout.fillWidth: true
        most: root.most
        objectName: "chanceBar"
        percent: root.field.isSet && !root.isFormula ? Number(root.field.text) : Math.max(0, root.fallback)
        visible: !root.isFormula

        onDragged: percent => root.field.type(String(percent))
        onPressedChanged: root.field.finish()
    }
    SmartText {
        Accessible.name: root.label
        Layout.fillWidth: root.isFormula
        Layout.preferredWidth: 52
        field: root.field
        language: "code"
        objectName: "chanceBox"
        placeholderText: root.fallback < 0 ? qsTr("rest") : String(Math.round(root.fallback))
    }
    Words {
        color: Theme.muted
        text: "%"
    }
    ModifierButton {
        base: String(Math.round(Math.max(0, root.fallback)))
        field: root.field
    }
}
