import QtQuick
import Befall

// A framed part of the Answers view, with controls beside its title.
Rectangle {
    id: root

    default property alias items: column.data
    property alias tools: toolRow.data
    property string title
    property int padding: 16

    Layout.fillWidth: true
    border.color: padding > 0 ? Theme.line : "transparent"
    color: Theme.panel
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Theme.largeRadius

    data: ColumnLayout {
        id: column

        spacing: 8
        width: root.width - 2 * root.padding
        x: root.padding
        y: root.padding

        RowLayout {
            spacing: 8

            Words {
                Layout.fillWidth: true
                font: Theme.heading
                text: root.title
            }
            RowLayout {
                id: toolRow

                Layout.fillWidth: false
                spacing: 8
            }
        }
    }
}
