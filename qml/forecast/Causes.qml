pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The cards that the selected one depends on.
Section {
    id: root

    required property causeList causes

    spacing: 0
    title: qsTr("What it depends on")
    visible: causes.items.length > 0

    Reserve {
        wanted: root.causes.items.length

        delegate: RowButton {
            id: line

            required property int index
            readonly property causeRow cause: root.causes.itemsAt(index)

            Layout.fillWidth: true
            Layout.leftMargin: -8
            Layout.rightMargin: -8
            objectName: "cause" + index
            text: cause.place
            verticalPadding: 4
            visible: index < root.causes.items.length

            onClicked: ForecastController.select(cause.address)

            ColumnLayout {
                spacing: 0

                Words {
                    Layout.fillWidth: true
                    text: line.cause.place
                }
                Note {
                    objectName: "how"
                    text: qsTr("%1 · %2 of players see it").arg(line.cause.how).arg(line.cause.shareText)
                }
            }
            Icon {
                name: "chevron-right"
            }
        }
    }
}
