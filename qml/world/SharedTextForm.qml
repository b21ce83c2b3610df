import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("A shared text is written and translated once. To show it in any other text, type { there and pick it.")
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    TextSection {
        address: root.at + "/text"
        placeholder: qsTr("Type { to show a value.")
        title: qsTr("Text")
    }
}
