pragma ComponentBehavior: Bound

import Befall

// The fields of a kind or an enum.
FoldingList {
    id: root

    addTip: qsTr("Add a field")
    objectName: "fields"

    delegate: FoldingItem {
        id: field

        asksFirst: true
        detail: value.type ?? "int"
        owner: root
        title: value.label ?? value.id ?? ""

        form: VariableForm {
            Layout.fillWidth: true
            at: field.at
            isField: true
        }
    }

    onAdd: addOpened({id: "new_field", label: Shared.catalog.content(QT_TRANSLATE_NOOP("Content", "New field"))})
}
