import QtQuick
import Befall
import Befall.Model

// What an amount is multiplied by, or the like.
RowLayout {
    id: root

    required property CodeRow code
    required property codePickers pickers

    Layout.alignment: Qt.AlignRight
    Layout.rightMargin: 22
    spacing: 4

    Select {
        arrow: false
        objectName: "sign"
        options: [{value: "*", label: qsTr("times")}, {value: "/", label: qsTr("divided by")},
                  {value: "+", label: qsTr("plus")}, {value: "-", label: qsTr("minus")}]
        text: qsTr("How")
        value: root.pickers.sign

        onPicked: value => root.code.calculate(value, root.pickers.second)
    }
    AmountBox {
        address: root.code.address
        names: root.pickers.amounts
        objectName: "second"
        text: root.pickers.second

        onEdited: value => root.code.calculate(root.pickers.sign, value)
    }
}
