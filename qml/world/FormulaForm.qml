import Befall

ThingForm {
    id: root

    Note {
        text: qsTr("A formula is written once and used anywhere: a value by its name, effects by “do” and its name.")
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    TextRow {
        id: value

        address: root.at + "/value"
        applies: !effects.list.isSet
        help: qsTr("A calculation that conditions, amounts and texts can use by this name.")
        label: qsTr("Value")
        language: "code"
        objectName: "value"
        placeholder: qsTr("Leave this empty to give it effects instead")
    }
    CodeList {
        id: effects

        address: root.at + "/effects"
        folded: value.field.isSet
        isEffect: true
        objectName: "effects"
        help: qsTr("Steps that any event can run by this name.")
        title: qsTr("Effects")
    }
    CheckRow {
        address: root.at + "/external"
        applies: value.field.isSet
        objectName: "external"
        text: qsTr("The game answers it. This value stands in for the game here and in forecasts.")
    }
    ParamList {
        address: root.at + "/params"
        whenEmpty: qsTr("What it is given each time, as in might(hero).")
    }
}
