import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("A signal asks the game to do something that Befall cannot, such as to reveal a map. An event sends it as an effect.")
    }
    IdRow {
        address: root.at + "/id"
        help: qsTr("The game knows the signal by this, so tell its programmers if you rename it.")
        label: qsTr("Id")
        objectName: "id"
    }
    ParamList {
        address: root.at + "/params"
        whenEmpty: qsTr("What the game is told with it.")
    }
}
