pragma ComponentBehavior: Bound

import QtQuick
import Befall

ListSection {
    id: root

    property bool isEffect: false

    addTip: isEffect ? qsTr("Add an effect") : qsTr("Add a condition")

    onAdd: list.append("")

    Reserve {
        wanted: root.list.count

        delegate: CodeLine {
            required property int index

            address: root.address + "/" + index
            isEffect: root.isEffect
            objectName: root.objectName + index
            visible: index < root.list.count
        }
    }
}
