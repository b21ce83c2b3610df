import QtQuick
import Befall

Rectangle {
    id: root

    // {text, tone, icon}
    required property var modelData
    readonly property bool plain: modelData.tone === "plain" || modelData.tone === "quiet"
    readonly property color ink: modelData.tone === "plain" ? Theme.text : Theme.tones[modelData.tone]

    color: plain ? Theme.control : Theme.wash(ink)
    height: 20
    implicitWidth: words.x + Math.ceil(words.implicitWidth) + 6
    radius: Theme.radius
    width: Math.min(implicitWidth, parent ? parent.width : 0)

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: root.ink
        name: root.modelData.icon
        size: 12
        x: 6
    }
    Words {
        id: words

        color: root.ink
        font: Theme.small
        height: parent.height
        text: root.modelData.text
        width: parent.width - x - 4
        x: root.modelData.icon ? 22 : 6
    }
}
