pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// What a choice costs. It is required and taken by itself.
Section {
    id: root

    property alias address: price.address
    property bool applies: true
    readonly property bool isSet: price.isSet
    readonly property priceParts parts: price.parts

    addTip: qsTr("Add something to pay")
    objectName: "price"
    help: qsTr("It is shown on the button. A player who cannot pay cannot take the choice.")
    title: qsTr("Price")
    visible: applies || price.isSet

    onAdd: {
        payers.options = price.payers();
        payers.open();
    }

    Price {
        id: price
    }
    OptionPopup {
        id: payers

        hint: qsTr("What is paid?")

        onPicked: value => price.add(value)
    }
    ProblemNote {
        field: price
    }
    Each {
        model: root.parts.all.length

        delegate: FormRow {
            id: line

            required property int index
            readonly property pricePart part: root.parts.allAt(index)

            address: part.address
            kind: Field.Number
            objectName: "price" + index

            Select {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: true
                Layout.preferredWidth: 120
                arrow: false
                glyph: line.part.icon
                label: line.part.label
                objectName: "payer"
                text: qsTr("What is paid?")

                onOpening: options = price.payers()
                onPicked: value => price.renameKey(line.part.payer, value)
            }
            SmartText {
                Layout.fillWidth: isNaN(Number(line.field.text))
                Layout.preferredWidth: 64
                field: line.field
                language: "code"
                objectName: "amount"
                placeholderText: qsTr("Amount")
                selectsWhenWanted: true
            }
            ModifierButton {
                field: line.field
            }
            IconButton {
                Layout.alignment: Qt.AlignTop
                glyph: "x"
                horizontalPadding: 1
                implicitHeight: Theme.controlHeight
                objectName: "remove"
                tip: qsTr("Remove")

                onClicked: price.remove(line.part.payer)
            }
        }
    }
}
