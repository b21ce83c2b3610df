pragma ComponentBehavior: Bound

import QtQuick
import Befall

ListSection {
    id: root

    property bool isEffect: false

    addTip: isEffect ? qsTr("Add an effect") : qsTr("Add a condition")

    delegate: CodeLine {
        required property int index

        address: root.address + "/" + index
        isEffect: root.isEffect
        objectName: root.objectName + index
    }

    onAdd: list.append("")
}
