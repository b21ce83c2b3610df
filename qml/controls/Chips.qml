pragma ComponentBehavior: Bound

import QtQuick
import Befall

Flow {
    id: root

    property var chips: []

    Layout.fillWidth: true
    spacing: 4
    visible: chips.length > 0

    Each {
        model: root.chips

        delegate: Chip {
            required property var modelData

            chip: modelData
        }
    }
}
