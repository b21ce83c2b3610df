import QtQuick
import Befall

// What an empty view says, and offers to do next.
ColumnLayout {
    id: root

    property string glyph
    property string text

    spacing: 12

    Icon {
        Layout.alignment: Qt.AlignHCenter
        name: root.glyph
        size: 28
    }
    Note {
        font: Theme.body
        horizontalAlignment: Text.AlignHCenter
        text: root.text
    }
}
