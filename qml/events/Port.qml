import QtQuick
import Befall
import Befall.Model

// The handle from which a wire is dragged; or, while one is in hand, a frame around the card that would take it.
Rectangle {
    id: root

    required property Camera camera
    required property rect card
    property bool isTarget: false

    border.color: Theme.accent
    border.width: isTarget ? 2 : 0
    color: isTarget ? Theme.wash(Theme.accent) : Theme.accentFill
    height: isTarget ? card.height * camera.zoom : 16
    radius: isTarget ? Theme.largeRadius * camera.zoom : 8
    visible: card.width > 0 && (isTarget || camera.zoom >= 0.3)
    width: isTarget ? card.width * camera.zoom : 16
    x: Math.round(camera.origin.x + (isTarget ? card.x * camera.zoom : card.right * camera.zoom - 8))
    y: Math.round(camera.origin.y + (card.y + card.height / 2) * camera.zoom - height / 2)

    Icon {
        anchors.centerIn: parent
        colour: Theme.accentInk
        name: root.isTarget ? "" : "plus"
        size: 12
    }
}
