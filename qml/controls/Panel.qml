import QtQuick
import Befall

// A part of the window, filled by a column without gaps.
Rectangle {
    default property alias items: column.data

    color: Theme.panel

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: 0
    }
}
