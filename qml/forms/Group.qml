import QtQuick
import Befall

// A frame around the fields of one item of a list.
Rectangle {
    default property alias items: column.data

    Layout.fillWidth: true
    border.color: Theme.line
    color: Theme.raised
    implicitHeight: column.implicitHeight + 16
    radius: Theme.radius

    ColumnLayout {
        id: column

        spacing: 4
        width: parent.width - 16
        x: 8
        y: 8
    }
}
