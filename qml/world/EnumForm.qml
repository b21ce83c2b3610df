import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("A list of named values, such as traits or unit classes. Each can carry data.")
    }
    IdRow {
        id: idRow

        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    EnumValues {
        address: root.at + "/values"
        enumId: idRow.field.text
        title: qsTr("Values")
    }
    FieldList {
        address: root.at + "/variables"
        help: qsTr("Facts that each value of the list has, such as the rank of a title.")
        title: qsTr("Columns of data")
        whenEmpty: qsTr("A column gives each value a constant, as in hero.class.range.")
    }
}
