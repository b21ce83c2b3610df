import QtQuick
import Befall
import Befall.Model

FormRow {
    id: root

    property alias placeholder: box.placeholderText
    property alias unit: box.unit

    busy: box.activeFocus
    kind: Field.Number

    FieldInput {
        id: box

        Accessible.name: root.label
        field: root.field
        objectName: root.objectName + "Box"
    }
}
