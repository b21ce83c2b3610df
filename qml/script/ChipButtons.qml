pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// Chips that open what they tell of.
Flow {
    id: root

    property var chips: []

    signal opened(string field, Item chip)

    Layout.fillWidth: true
    spacing: 4
    visible: chips.length > 0

    Each {
        model: root.chips

        delegate: AbstractButton {
            id: button

            required property chipFace modelData

            Accessible.name: text
            Accessible.role: Accessible.Button
            focusPolicy: Qt.StrongFocus
            height: face.height
            hoverEnabled: true
            objectName: "chip"
            text: face.chip.text
            width: Math.min(face.implicitWidth, root.width)

            Keys.onReturnPressed: clicked()
            onClicked: root.opened(face.chip.field, button)

            Chip {
                id: face

                border.color: button.visualFocus ? Theme.accent : Theme.edge
                border.width: button.visualFocus || button.hovered ? 1 : 0
                chip: button.modelData
            }
        }
    }
}
