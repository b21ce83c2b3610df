import QtQuick
import Befall
import Befall.Model

FormRow {
    id: root

    property alias language: box.language
    property alias multiline: box.multiline
    property alias placeholder: box.placeholderText

    busy: box.activeFocus

    typos: TypoOnly {
        address: root.address
    }

    SmartText {
        id: box

        Accessible.name: root.label || root.placeholder
        field: root.field
        objectName: root.objectName + "Box"
    }
}
