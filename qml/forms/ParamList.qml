pragma ComponentBehavior: Bound

import Befall

// The parameters of a formula, an event or a signal.
ListSection {
    id: root

    // Only an event's can be left out.
    readonly property bool hasStarts: address.startsWith("events/")

    addTip: qsTr("Add a parameter")
    objectName: "params"
    help: qsTr("Values that are worked out once, when it starts, such as a random price. Its texts and effects can use them.")
    title: qsTr("Parameters")

    delegate: RowLayout {
        id: param

        required property int index
        readonly property string at: root.address + "/" + index
        readonly property string type: typeRow.field.text || "int"

        objectName: "param" + index

        IdRow {
            Layout.preferredWidth: 80
            address: param.at + "/id"
            objectName: "id"
        }
        SelectRow {
            id: typeRow

            Layout.preferredWidth: 130
            address: param.at + "/type"
            fallback: "int"
            objectName: "type"
            options: Shared.lists.types
        }
        ValueRow {
            Layout.preferredWidth: control.control === "number" ? 50 : 90
            address: param.at + "/start"
            applies: root.hasStarts && !Array.from(Shared.lists.kinds).some(kind => kind.value === param.type)
            fallback: control.control === "number" ? 0 : control.control === "flag" ? false : control.options[0]?.value
            objectName: "start"
            resettable: false
            type: param.type
        }
        ItemMenu {
            address: param.at
        }
    }

    onAdd: list.appendNamed({id: "amount"})
}
