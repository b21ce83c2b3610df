import QtQuick
import Befall

Rectangle {
    property bool focused: false
    property bool hovered: false
    property bool wrong: false
    // Looks like plain text until it is pointed at.
    property bool quiet: false

    border.color: wrong ? Theme.loss : focused ? Theme.accent : hovered ? Theme.muted : Theme.edge
    color: Theme.field
    implicitHeight: Theme.controlHeight
    radius: Theme.radius
    visible: !quiet || focused || hovered || wrong
}
