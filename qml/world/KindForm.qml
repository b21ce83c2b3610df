import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("A kind is a sort of entity, such as a character or a unit. A field “name” names each one; with fields “x” and “y” they are drawn on a board.")
    }
    Note {
        text: qsTr("Those of this kind who exist at the start are listed in a scenario.")
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    FieldList {
        address: root.at + "/variables"
        title: qsTr("Fields")
    }
}
