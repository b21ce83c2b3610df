import QtQuick
import QtQuick.Controls.Basic
import Befall

Menu {
    margins: 8
    padding: 4

    background: Rectangle {
        border.color: Theme.edge
        color: Theme.raised
        implicitWidth: 260
        radius: Theme.largeRadius
    }
}
