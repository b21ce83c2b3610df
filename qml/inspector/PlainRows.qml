pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The rows that the table of fields gives to one part of a node's form.
Each {
    id: root

    required property string part
    required property Thing thing
    required property bool showsAll
    property bool applies: true

    model: Shared.catalog.plainFields(part)

    delegate: FormRow {
        id: row

        required property plainField modelData

        address: root.thing.address + "/" + modelData.key
        applies: root.applies && Array.from(modelData.sorts).includes(root.thing.facts.sort)
        busy: check.activeFocus || box.activeFocus
        folded: modelData.isRare && !root.showsAll
        kind: modelData.isAmount ? Field.Number : Field.Text
        label: modelData.isFlag ? "" : qsTranslate("Notice", modelData.label)
        objectName: modelData.key

        Check {
            id: check

            readonly property bool fallback: row.modelData.fallback === "true"

            Layout.fillWidth: true
            on: row.field.isSet ? row.field.value === true : fallback
            text: qsTranslate("Notice", row.modelData.label)
            visible: row.modelData.isFlag

            onClicked: on === fallback ? row.field.put(!on) : row.field.clear()
        }
        FieldInput {
            id: box

            Accessible.name: row.label
            address: row.modelData.isAmount ? row.address : ""
            field: row.field
            placeholderText: row.modelData.fallback
            visible: !row.modelData.isFlag
        }
    }
}
