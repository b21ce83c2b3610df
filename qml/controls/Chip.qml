import QtQuick
import Befall
import Befall.Model

Rectangle {
    id: root

    required property chipFace chip
    readonly property bool plain: chip.tone === "plain" || chip.tone === "quiet"
    readonly property color ink: chip.tone === "plain" || !chip.tone ? Theme.text : Theme.tones[chip.tone]

    color: plain ? Theme.control : Theme.wash(ink)
    height: 20
    implicitWidth: words.x + Math.ceil(words.implicitWidth) + 6
    radius: Theme.radius
    width: Math.min(implicitWidth, parent ? parent.width : 0)

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: root.ink
        name: root.chip.icon
        size: 12
        x: 6
    }
    Words {
        id: words

        color: root.ink
        font: Theme.small
        height: parent.height
        text: root.chip.text
        width: parent.width - x - 4
        x: root.chip.icon ? 22 : 6
    }
}
