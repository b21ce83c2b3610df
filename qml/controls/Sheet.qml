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
    // What F1 opens; nothing if it is empty.
    property string manualPage: "editor.md"
    readonly property bool hasLostKeys: {
        const focused = contentItem.Window.activeFocusItem;
        let item = focused;
        while (item && item !== T.Overlay.overlay)
            item = item.parent;
        return opened && focused !== null && !item;
    }

    function takeKeysBack(): void {
        if (hasLostKeys)
            forceActiveFocus();
    }

    anchors.centerIn: T.Overlay.overlay
    closePolicy: Popup.CloseOnEscape
    dim: true
    focus: true
    // Qt 6.4 keeps the wheel from a list that lies over a modal popup, so the list is the modal one meanwhile.
    modal: !Shared.openList?.visible
    padding: 24
    width: 500

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    T.Overlay.modeless: Rectangle {
        color: Theme.shade
    }
    background: Rectangle {
        border.color: Theme.edge
        color: Theme.panel
        radius: Theme.largeRadius
    }

    // What lies behind may still be setting itself up, and ask for the keyboard.
    onHasLostKeysChanged: Shared.later(takeKeysBack)
    onVisibleChanged: Shared.openSheets += visible ? 1 : -1

    contentData: ColumnLayout {
        anchors.fill: parent
        spacing: 16

        Shortcut {
            enabled: root.opened && root.manualPage !== ""
            sequence: "F1"

            onActivated: Shared.manualWanted(root.manualPage)
        }
        Paragraph {
            font: Theme.heading
            text: root.title
        }
        Note {
            font: Theme.body
            maximumLineCount: 16
            text: root.message
            visible: text !== ""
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
