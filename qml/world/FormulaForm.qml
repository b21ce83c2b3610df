pragma ComponentBehavior: Bound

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
        title: qsTr("Effects")
    }
    ListSection {
        id: params

        addTip: qsTr("Add a parameter")
        address: root.at + "/params"
        objectName: "params"
        title: qsTr("Parameters")
        whenEmpty: qsTr("What it is given each time, as in might(hero).")

        delegate: RowLayout {
            id: param

            required property int index
            readonly property string at: params.address + "/" + index

            IdRow {
                Layout.preferredWidth: 100
                address: param.at + "/id"
            }
            SelectRow {
                Layout.preferredWidth: 100
                address: param.at + "/type"
                fallback: "int"
                options: Shared.lists.types
            }
            ItemMenu {
                address: param.at
            }
        }

        onAdd: list.appendNamed({id: "amount"})
    }
}
