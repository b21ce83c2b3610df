pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The conditions that narrow a loop or a pick, or those that `or` joins.
Section {
    id: root

    required property LoopHead head

    Layout.topMargin: 0
    addTip: qsTr("Add a condition")
    objectName: "among"
    title: qsTr("Only those where")

    onAdd: head.addCondition()

    // An open bracket joins the rows below it for a moment. These keep the row that is being typed.
    ItemRows {
        address: root.head.address
        count: root.head.conditionCount
        spacing: root.spacing

        // By its file, since such a row can hold this list.
        delegate: Loader {
            id: line

            required property int index

            objectName: "among" + index

            Component.onCompleted: setSource("CodeLine.qml", {address: Qt.binding(() => root.head.address), filter: index})

            Connections {
                function onChose(): void {
                    root.head.removeCondition(line.index);
                }

                target: line.item
            }
        }
    }
}
