pragma ComponentBehavior: Bound

import QtQuick
import Befall

// A scenario's entities.
FoldingList {
    id: root

    addTip: qsTr("Add an entity")
    objectName: "entities"
    title: qsTr("Entities")

    delegate: FoldingItem {
        id: entity

        at: root.address + "/" + index
        detail: value.kind ?? ""
        isOpen: root.opened === index
        title: String(value.values?.name ?? value.id ?? "")

        form: ColumnLayout {
            Layout.fillWidth: true
            spacing: 4

            IdRow {
                address: entity.at + "/id"
                label: qsTr("Id")
            }
            SelectRow {
                id: kindRow

                address: entity.at + "/kind"
                label: qsTr("Kind")
                options: Shared.lists.kinds
            }
            ValueGrid {
                at: entity.at
                variables: Shared.fields[kindRow.field.text] ?? []
            }
        }

        onToggled: root.toggle(index)
    }

    onAdd: addOpened({id: Shared.lists.kinds[0].value, kind: Shared.lists.kinds[0].value})
}
