import QtQuick
import Befall
import Befall.Model

// A field's problem, under the field.
ColumnLayout {
    id: root

    required property Field field
    // A refusal to show instead.
    property string refusal
    property bool offersVariable: true

    spacing: 4
    visible: refusal !== "" || field.problem !== ""

    Note {
        color: root.field.isWarning && !root.refusal ? Theme.accent : Theme.loss
        objectName: "problem"
        text: root.refusal || root.field.problem
    }
    PushButton {
        glyph: "plus"
        objectName: "createVariable"
        text: qsTr("Create the variable “%1”").arg(root.field.unknownName)
        visible: root.offersVariable && root.field.unknownName !== ""

        onClicked: root.field.createVariable()
    }
}
