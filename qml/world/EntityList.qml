pragma ComponentBehavior: Bound

import Befall

// A scenario's entities.
FoldingList {
    id: root

    addTip: qsTr("Add an entity")
    objectName: "entities"
    title: qsTr("Entities")

    delegate: FoldingItem {
        id: entity

        detail: value.kind ?? ""
        owner: root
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
    }

    onAdd: addOpened({id: Shared.lists.kinds[0].value, kind: Shared.lists.kinds[0].value})
}
