pragma ComponentBehavior: Bound

import Befall

ListSection {
    id: root

    addTip: qsTr("Add a role")
    objectName: "cast"

    delegate: Group {
        id: role

        required property int index
        readonly property string at: root.address + "/" + index

        objectName: "role" + index

        RowLayout {
            IdRow {
                address: role.at + "/id"
                help: qsTr("The name that formulas and texts use. Renaming follows every use.")
                label: qsTr("Role")
                objectName: "id"
            }
            ItemMenu {
                address: role.at
            }
        }
        SelectRow {
            address: role.at + "/kind"
            label: qsTr("Is a")
            options: Shared.lists.kinds
        }
        NumberRow {
            address: role.at + "/best"
            help: qsTr("Whoever scores highest is tried first. Without it, chance decides.")
            label: qsTr("Best by")
            placeholder: qsTr("anyone")
        }
        CheckRow {
            address: role.at + "/optional"
            text: qsTr("May stay empty if nobody fits")
        }
        CodeList {
            Layout.topMargin: 0
            address: role.at + "/where"
            objectName: "where"
            title: qsTr("Who fits")
        }
    }

    onAdd: list.appendNamed({id: list.count === 0 && address.endsWith("|/cast") ? "hero" : "target",
                             kind: Shared.lists.kinds[0].value})
}
