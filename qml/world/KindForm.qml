import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("Characters, units, ships: anything of which the game can have many. A field “name” names each one; with fields “x” and “y” they are drawn on a board.")
    }
    Note {
        text: qsTr("Those who exist at the start are listed in a scenario.")
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    FieldList {
        address: root.at + "/variables"
        help: qsTr("Values that each one has for itself, such as age or health.")
        title: qsTr("Fields")
    }
}
