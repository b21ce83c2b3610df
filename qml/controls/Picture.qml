import QtQuick
import Befall

Rectangle {
    id: root

    property url source
    property int size: 56
    property string fallback: "image"
    property color colour: Theme.accent

    color: Theme.wash(colour)
    implicitHeight: size
    implicitWidth: size
    radius: Theme.radius

    Icon {
        anchors.centerIn: parent
        colour: root.colour
        name: image.status === Image.Ready ? "" : root.fallback
        size: Math.max(16, root.size / 2)
    }
    Image {
        id: image

        anchors.fill: parent
        fillMode: Image.PreserveAspectCrop
        source: root.source
        sourceSize.height: root.size
        sourceSize.width: root.size
    }
}
