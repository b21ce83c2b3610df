pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// What each sheet and column of a table is taken for.
List {
    id: root

    required property StringExchange exchange

    Layout.fillWidth: true
    Layout.preferredHeight: Math.min(contentHeight, 116)
    model: exchange.sheets
    spacing: 6
    visible: count > 0

    delegate: Flow {
        id: sheet

        required property sheetRow row

        spacing: 8
        width: root.width - 10

        Each {
            model: sheet.row.parts.length

            delegate: ColumnLayout {
                id: part

                required property int index
                readonly property partRow shown: sheet.row.partsAt(index)

                spacing: 2
                width: 138

                Words {
                    Layout.fillWidth: true
                    color: part.shown.isSheet ? Theme.text : Theme.muted
                    font: part.shown.isSheet ? Theme.caption : Theme.small
                    text: part.shown.isSheet ? qsTr("Sheet “%1”").arg(part.shown.name) : part.shown.name
                }
                Select {
                    Layout.fillWidth: true
                    detail: ""
                    label: part.shown.label
                    newLabel: qsTr("The tag “%1”")
                    objectName: "role " + part.shown.name
                    raised: part.shown.isSheet
                    text: qsTr("What “%1” holds").arg(part.shown.name)
                    value: part.shown.role
                    wrong: part.shown.role === ""

                    onOpening: options = root.exchange.optionsFor(part.shown.isSheet)
                    onPicked: value => root.exchange.setRole(part.shown.id, value)
                }
            }
        }
    }
}
