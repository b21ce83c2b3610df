pragma ComponentBehavior: Bound

import QtQuick
import Befall

// The fields of a kind or an enum.
FoldingList {
    id: root

    addTip: qsTr("Add a field")
    objectName: "fields"

    delegate: FoldingItem {
        id: field

        asksFirst: true
        at: root.address + "/" + index
        detail: value.type ?? "int"
        isOpen: root.opened === index
        title: value.label ?? value.id ?? ""

        form: VariableForm {
            Layout.fillWidth: true
            at: field.at
            isField: true
        }

        onToggled: root.toggle(index)
    }

    onAdd: addOpened({id: "new_field", label: Shared.catalog.content(QT_TRANSLATE_NOOP("Content", "New field"))})
}
