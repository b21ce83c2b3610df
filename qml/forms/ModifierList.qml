pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// What raises or lowers an amount, in order.
ItemRows {
    id: root

    Layout.leftMargin: 12

    delegate: Group {
        id: modifier

        required property int index
        readonly property string at: root.address + "/" + index
        readonly property string operation: times.isSet ? "times" : "add"

        objectName: "modifier" + index

        Field {
            id: item

            address: modifier.at
        }
        Field {
            id: times

            address: modifier.at + "/times"
        }
        Field {
            id: amount

            address: modifier.at + "/" + modifier.operation
            kind: Field.Number
        }
        RowLayout {
            spacing: 4

            Select {
                Layout.alignment: Qt.AlignTop
                objectName: "operation"
                options: [{value: "add", label: qsTr("Add")}, {value: "times", label: qsTr("Multiply by")}]
                text: qsTr("How")
                value: modifier.operation

                onPicked: value => item.renameKey(modifier.operation, value)
            }
            SmartText {
                field: amount
                language: "code"
                objectName: "amount"
                placeholderText: qsTr("Amount")
            }
            ItemMenu {
                address: modifier.at
            }
        }
        ProblemNote {
            field: amount
        }
        ProblemNote {
            field: item
        }
        CodeList {
            Layout.topMargin: 0
            address: modifier.at + "/when"
            objectName: "when"
            title: qsTr("If")
        }
    }
}
