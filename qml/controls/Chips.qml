pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Flow {
    id: root

    property var chips: []

    Layout.fillWidth: true
    spacing: 4
    visible: chips.length > 0

    Each {
        model: root.chips

        delegate: Chip {
            required property chipFace modelData

            chip: modelData
        }
    }
}
