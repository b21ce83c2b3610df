import QtQuick.Controls.Basic
import Befall
import Befall.Model

// The first rows of a list, and more on request, since it lies in a page that scrolls.
ColumnLayout {
    id: root

    property alias delegate: list.delegate
    required property Rows rows
    required property int rowHeight
    property int shown: 8

    spacing: 4
    visible: rows.count > 0

    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count, root.shown) * root.rowHeight
        ScrollBar.vertical: null
        interactive: false
        model: root.rows
    }
    PushButton {
        glyph: "chevron-down"
        objectName: "more"
        plain: true
        text: qsTr("%Ln more", "", list.count - root.shown)
        visible: list.count > root.shown

        onClicked: root.shown += 50
    }
}
