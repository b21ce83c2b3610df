import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("A property is a field of your own, such as a sound, in the form of every card. The game finds it in that card’s data.")
    }
    TextRow {
        address: root.at + "/label"
        label: qsTr("Label")
        language: "plain"
        objectName: "label"
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    SelectRow {
        address: root.at + "/type"
        fallback: "int"
        help: qsTr("What each card can hold in this property. Your game reads it.")
        label: qsTr("Type")
        objectName: "type"
        options: [{value: "file", label: qsTr("File")},
                  ...Array.from(Shared.lists.types).filter(type => !Array.from(Shared.lists.kinds).some(kind => kind.value === type.value))]
    }
}
