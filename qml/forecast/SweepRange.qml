pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Two numbers of the sweep's form, side by side.
RowLayout {
    id: root

    required property Sweeper sweeper
    property string label
    // Two of {key, hint, unit}.
    property var boxes: []
    readonly property sweepForm form: sweeper.form

    spacing: 8

    Words {
        Layout.preferredWidth: Theme.labelWidth
        color: Theme.muted
        text: root.label
    }
    Each {
        model: root.boxes

        delegate: Input {
            required property var modelData

            Layout.fillWidth: true
            objectName: modelData.key
            placeholderText: modelData.hint
            text: root.form[modelData.key]
            unit: text ? modelData.unit ?? "" : ""

            onTextEdited: root.sweeper.set(modelData.key, text)
        }
    }
}
