import Befall

ThingForm {
    id: root

    // A kind's or an enum's field, which has less to set.
    property bool isField: false
    readonly property string type: typeRow.field.text || "int"
    readonly property bool isNumber: type === "int" || type === "number"

    TextRow {
        address: root.at + "/label"
        help: qsTr("The name that players see.")
        label: qsTr("Label")
        language: "plain"
        objectName: "label"
        placeholder: qsTr("What players call it")
    }
    IdRow {
        address: root.at + "/id"
        help: qsTr("The name in formulas. The part before a dot is its group. Renaming follows every use.")
        label: qsTr("Id")
        objectName: "id"
    }
    SelectRow {
        id: typeRow

        address: root.at + "/type"
        fallback: "int"
        help: qsTr("What it holds: a number, yes or no, or a value of a list.")
        label: qsTr("Type")
        objectName: "type"
        options: Shared.lists.types
    }
    SelectRow {
        address: root.at + "/keys"
        applies: Shared.lists.keys.length > 0 && !root.at.includes("|/enums/")
        help: qsTr("Such as an opinion of each character, or the support of each faction.")
        label: qsTr("Holds")
        objectName: "keys"
        options: [{value: "", label: qsTr("One value")},
                  ...Array.from(Shared.lists.keys).map(key => ({value: key.value, label: qsTr("One value for each: %1").arg(key.label)}))]
    }
    ValueRow {
        address: root.at + "/start"
        applies: !Array.from(Shared.lists.kinds).some(kind => kind.value === root.type)
        fallback: root.isNumber ? 0 : root.type === "bool" ? false : control.control === "one" ? control.options[0]?.value : undefined
        help: qsTr("A scenario can start it at another value.")
        label: qsTr("Starts at")
        objectName: "start"
        type: root.type
    }
    ConstantRow {
        address: root.at + "/min"
        applies: root.isNumber
        help: qsTr("It never goes below this.")
        label: qsTr("At least")
        objectName: "min"
        placeholder: qsTr("no limit")
    }
    ConstantRow {
        address: root.at + "/max"
        applies: root.isNumber
        help: qsTr("It never goes above this.")
        label: qsTr("At most")
        placeholder: qsTr("no limit")
    }
    PictureRow {
        address: root.at + "/icon"
        label: qsTr("Icon")
        offersIcons: true
    }
    CheckRow {
        address: root.at + "/translated"
        applies: root.type === "text"
        objectName: "translated"
        text: qsTr("Translators get the names that it holds")
    }
    CheckRow {
        address: root.at + "/external"
        folded: root.isField
        text: qsTr("The game itself reads or writes it")
    }
}
