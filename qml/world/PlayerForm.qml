import Befall

ThingForm {
    id: root

    objectName: "player"

    Note {
        text: qsTr("A simulated player answers the questions in a forecast. Pick it on the Forecast screen, or compare it with others there. It is not exported.")
    }
    TextRow {
        address: root.at + "/name"
        label: qsTr("Name")
        language: "plain"
        objectName: "name"
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    FormRow {
        id: goal

        address: root.at + "/seeks"
        help: qsTr("What it wants the most of: a variable, or a formula of several.")
        label: qsTr("Seeks")

        Select {
            Layout.fillWidth: true
            newLabel: qsTr("The formula %1")
            objectName: "seeks"
            options: [{value: "", label: qsTr("Nothing in particular")},
                      ...Array.from(Shared.lists.variables).filter(one => one.type === "int" || one.type === "number")]
            text: goal.label
            value: goal.field.text
            wrong: goal.field.problem !== ""

            onPicked: value => value ? goal.field.put(value) : goal.field.clear()
        }
    }
    ConstantRow {
        address: root.at + "/looks_ahead"
        help: qsTr("With 0 it takes what pays at once. With more it can save up and wait, and the forecast takes longer.")
        label: qsTr("Plans ahead")
        objectName: "looksAhead"
        placeholder: "0"
        unit: qsTr("turns")
    }
    CodeList {
        address: root.at + "/avoids"
        help: qsTr("It keeps each of these from coming true, before it seeks anything.")
        objectName: "avoids"
        title: qsTr("Avoids")
    }
    ChoiceList {
        address: root.at + "/always"
        objectName: "always"
        title: qsTr("Always takes")
    }
    ChoiceList {
        address: root.at + "/never"
        help: qsTr("Unless the question must be answered, and nothing else is left.")
        objectName: "never"
        title: qsTr("Never takes")
    }
}
