pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A constant of any type: a start value, a scenario's value, or an enum value's data.
FormRow {
    id: root

    property string type: "int"
    // The value that stands when the field is absent.
    property var fallback
    property bool resettable: true
    property bool arrow: true
    // For a screen reader, where a table's heading takes the label's place.
    property string name: label
    readonly property typeControl control: Shared.types.of(type)
    readonly property var held: field.isSet ? field.value : fallback
    readonly property var members: control.control === "many" && held ? Array.from(held) : []
    readonly property bool isTyped: control.control === "number" || control.control === "text"

    kind: control.control === "number" ? Field.Number : Field.Text

    FieldInput {
        Accessible.name: root.name
        field: root.field
        objectName: root.objectName + "Box"
        placeholderText: String(root.fallback ?? "")
        visible: root.isTyped
    }
    When {
        holds: !root.isTyped

        delegate: Select {
            readonly property bool many: root.control.control === "many"

            Layout.fillWidth: true
            Layout.preferredWidth: 64
            arrow: root.arrow
            detail: ""
            glyph: ""
            label: many ? Array.from(options).filter(one => root.members.includes(one.value)).map(one => one.label).join(", ")
                        : chosen?.label ?? value
            objectName: root.objectName + "Select"
            options: many ? Array.from(root.control.options).map(one => ({
                value: one.value, label: one.label, icon: root.members.includes(one.value) ? "square-check" : "square"
            })) : root.control.options
            placeholder: qsTr("none")
            text: root.name
            value: many ? "" : String(root.held ?? "")
            wrong: root.field.hasError

            onPicked: value => {
                if (many)
                    root.field.put(root.members.includes(value) ? root.members.filter(one => one !== value) : [...root.members, value]);
                else if (value)
                    root.field.put(root.control.control === "flag" ? value === "true" : value);
                else
                    root.field.clear();
            }
        }
    }
    IconButton {
        enabled: root.field.isSet
        glyph: "rotate-ccw"
        opacity: enabled ? 1 : 0
        tip: qsTr("Go back to the default")
        visible: root.resettable

        onClicked: root.field.clear()
    }
}
