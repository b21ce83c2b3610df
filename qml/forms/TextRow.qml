import QtQuick
import Befall

FormRow {
    id: root

    property alias language: box.language
    property alias multiline: box.multiline
    property string placeholder

    busy: box.activeFocus

    SmartText {
        id: box

        Accessible.name: root.label || root.placeholder
        field: root.field
        objectName: root.objectName + "Box"
        placeholderText: root.placeholder
    }
}
