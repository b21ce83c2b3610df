import QtQuick
import QtQuick.Controls.Basic
import Befall

Popup {
    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent
    margins: 8
    padding: 4
    y: parent ? parent.height + 4 : 0

    background: Rectangle {
        border.color: Theme.edge
        color: Theme.raised
        radius: Theme.largeRadius
    }
}
