pragma ComponentBehavior: Bound

import Befall

ListSection {
    id: root

    property bool isEffect: false

    addTip: isEffect ? qsTr("Add an effect") : qsTr("Add a condition")
    keepsSpares: true

    delegate: CodeLine {
        required property int index

        address: root.address + "/" + index
        isEffect: root.isEffect
        objectName: root.objectName + index
    }

    onAdd: list.append("")
}
