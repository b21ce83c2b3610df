import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Befall

Popup {
    id: root

    default property alias items: body.data
    property alias buttons: buttonRow.data
    property string title
    property string message

    anchors.centerIn: T.Overlay.overlay
    closePolicy: Popup.CloseOnEscape
    focus: true
    modal: true
    padding: 24
    width: 500

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    background: Rectangle {
        border.color: Theme.edge
        color: Theme.panel
        radius: Theme.largeRadius
    }

    contentData: ColumnLayout {
        anchors.fill: parent
        spacing: 16

        Words {
            Layout.fillWidth: true
            font: Theme.heading
            text: root.title
            wrapMode: Text.Wrap
        }
        Words {
            Layout.fillWidth: true
            color: Theme.muted
            maximumLineCount: 16
            text: root.message
            visible: text !== ""
            wrapMode: Text.Wrap
        }
        ColumnLayout {
            id: body

            spacing: 8
            visible: children.length > 0
        }
        RowLayout {
            id: buttonRow

            Layout.alignment: Qt.AlignRight
            spacing: 8
        }
    }
}
