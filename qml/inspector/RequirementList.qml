pragma ComponentBehavior: Bound

import Befall
import Befall.Model

ListSection {
    id: root

    property bool showsAll: false

    addTip: qsTr("Add a requirement")
    objectName: "requires"
    help: qsTr("Unless these hold, the choice is shown locked, with your reason.")
    title: qsTr("Requires")
    whenEmpty: qsTr("While a requirement fails, the choice is shown but cannot be taken.")

    delegate: ColumnLayout {
        id: requirement

        required property int index

        objectName: "requires" + index
        spacing: 4

        Field {
            id: item

            address: root.address + "/" + requirement.index
        }
        CodeLine {
            address: item.address + (item.isObject ? "/that" : "")
            extras: item.isObject ? [] : [{value: "reason", label: qsTr("Give a reason"), icon: "message-square"}]
            itemAddress: item.address

            onChose: item.put({id: "reason_" + (requirement.index + 1), that: item.text})
        }
        PassagesRow {
            Layout.leftMargin: 20
            Layout.rightMargin: 22
            address: item.address + "/reason"
            applies: item.isObject
            offersPassages: root.showsAll
            placeholder: qsTr("What the player is told if it fails")
        }
    }

    onAdd: list.appendNamed({id: "need", that: ""})
}
