pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The form for several selected cards or events.
Scroller {
    id: root

    readonly property var shared: form.shared
    readonly property string differs: qsTr("They differ")

    objectName: "bulk"
    spacing: 6

    BulkForm {
        id: form
    }
    Words {
        Layout.fillWidth: true
        font: Theme.heading
        objectName: "count"
        text: qsTr("%n selected", "", Selection.count)
    }
    Flow {
        Layout.fillWidth: true
        spacing: 6

        PushButton {
            glyph: "copy"
            text: qsTr("Duplicate")

            onClicked: Selection.duplicate()
        }
        PushButton {
            glyph: "trash-2"
            objectName: "deleteAll"
            text: qsTr("Delete")

            onClicked: Shared.deleteWanted("")
        }
    }
    Section {
        spacing: 6
        title: qsTr("For %n event(s)", "", root.shared.events)
        visible: root.shared.events > 0

        FormRow {
            label: qsTr("Status")

            StatusButtons {
                status: root.shared.status === "" ? "ready" : root.shared.status ?? ""
            }
        }
        Each {
            model: [{field: "group", label: qsTr("Group")}, {field: "pool", label: qsTr("Pool")}]

            delegate: FormRow {
                id: picked

                required property var modelData
                readonly property var value: root.shared[modelData.field]

                label: modelData.label

                Select {
                    Layout.fillWidth: true
                    label: picked.value === undefined ? "" : chosen?.label ?? value
                    newLabel: picked.modelData.field === "group" ? qsTr("New group “%1”") : ""
                    objectName: picked.modelData.field
                    options: picked.modelData.field === "group" ? Shared.lists.groups : Shared.lists.pools
                    placeholder: root.differs
                    text: picked.label
                    value: picked.value ?? "?"

                    onPicked: value => form.set(picked.modelData.field, value)
                }
            }
        }
        Each {
            model: [{field: "chance", label: qsTr("Chance"), unset: "100"},
                    {field: "cooldown", label: qsTr("Cooldown"), unset: "0"},
                    {field: "weight", label: qsTr("Weight"), unset: "1"},
                    {field: "priority", label: qsTr("Priority"), unset: "0"}]

            delegate: FormRow {
                id: typed

                required property var modelData
                readonly property var value: root.shared[modelData.field]

                label: modelData.label

                CodeInput {
                    Accessible.name: typed.label
                    Layout.fillWidth: true
                    address: Navigation.event + "/" + typed.modelData.field
                    objectName: typed.modelData.field
                    placeholderText: typed.value === undefined ? root.differs : typed.modelData.unset
                    text: typed.value ?? ""
                    unit: isNaN(Number(text)) ? "" : ({chance: "%", cooldown: qsTr("turn(s)", "", Number(text))})[typed.modelData.field] ?? ""

                    onTextEdited: form.set(typed.modelData.field, text, true)
                }
            }
        }
        Check {
            objectName: "once"
            on: root.shared.once === "true"
            text: root.shared.once === undefined ? qsTr("Happens only once (some do)") : qsTr("Happens only once")

            onClicked: form.set("once", on ? "" : "true")
        }
    }
    SharedList {
        bulk: form
        hint: qsTr("Type a tag, then Enter")
        list: "tags"
        title: qsTr("Tags that all have")
    }
    SharedList {
        bulk: form
        hint: qsTr("Type a condition, then Enter")
        list: "when"
        title: qsTr("Conditions that all have")
    }
    SharedList {
        bulk: form
        hint: qsTr("Type an effect, then Enter")
        list: "effects"
        title: qsTr("Effects that all have")
    }
}
