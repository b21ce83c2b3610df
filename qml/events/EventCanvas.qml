pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The selected event as cards and wires. It fits the view until the user pans or zooms.
Rectangle {
    id: root

    readonly property real fitZoom: Math.max(0.65, Math.min(1, (width - 40) / Math.max(1, graph.size.width),
                                                           (height - 76) / Math.max(1, graph.size.height)))
    property real ownZoom: 0
    property point pan: Qt.point(0, 0)
    readonly property real zoom: ownZoom || fitZoom
    readonly property point origin: Qt.point(Math.round(Math.max(20, (width - graph.size.width * zoom) / 2) + pan.x),
                                             Math.round((height - graph.size.height * zoom) / 2 + pan.y))
    readonly property string eventAddress: Navigation.event

    function fit(): void {
        ownZoom = 0;
        pan = Qt.point(0, 0);
    }

    function zoomBy(factor: real): void {
        ownZoom = Math.max(0.3, Math.min(2, zoom * factor));
    }

    clip: true
    color: Theme.sunken

    Keys.onDeletePressed: Shared.deleteWanted(Navigation.node)
    onEventAddressChanged: fit()

    EventGraph {
        id: graph

        address: root.eventAddress
        chipFont: Theme.small
    }
    Thing {
        id: event

        address: root.eventAddress
    }
    Wires {
        anchors.fill: parent
        colours: Object.assign({dots: Theme.raised, text: Theme.text, surface: Theme.sunken}, Theme.tones)
        font: Theme.small
        origin: root.origin
        wires: graph.wires
        zoom: root.zoom
    }
    MouseArea {
        property point last

        acceptedButtons: Qt.LeftButton | Qt.MiddleButton
        anchors.fill: parent
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.ArrowCursor

        onPositionChanged: mouse => {
            root.pan = Qt.point(root.pan.x + mouse.x - last.x, root.pan.y + mouse.y - last.y);
            last = Qt.point(mouse.x, mouse.y);
        }
        onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
        onWheel: wheel => root.zoomBy(Math.pow(1.001, wheel.angleDelta.y))
    }
    Item {
        scale: root.zoom
        transformOrigin: Item.TopLeft
        x: root.origin.x
        y: root.origin.y

        Each {
            model: graph.cards

            delegate: NodeCard {}
        }
    }
    RowLayout {
        spacing: 6
        visible: graph.cards.count > 0
        width: Math.min(implicitWidth, parent.width - 24)
        x: 12
        y: 16

        Words {
            color: Theme.muted
            text: event.facts.groupLabel + " /"
            visible: event.facts.groupLabel !== ""
        }
        Words {
            Layout.fillWidth: true
            font: Theme.strong
            text: event.facts.title
        }
    }
    Rectangle {
        anchors.fill: zoomControls
        anchors.margins: -4
        color: Theme.sunken
        radius: Theme.radius
        visible: zoomControls.visible
    }
    RowLayout {
        id: zoomControls

        anchors.margins: 10
        anchors.right: parent.right
        anchors.top: parent.top
        spacing: 2
        visible: graph.cards.count > 0

        IconButton {
            glyph: "minus"
            tip: qsTr("Zoom out")

            onClicked: root.zoomBy(1 / 1.2)
        }
        Words {
            Layout.preferredWidth: 38
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
            text: Math.round(root.zoom * 100) + "%"
        }
        IconButton {
            glyph: "plus"
            tip: qsTr("Zoom in")

            onClicked: root.zoomBy(1.2)
        }
        IconButton {
            glyph: "scan"
            tip: qsTr("Fit to the view")

            onClicked: root.fit()
        }
    }
    Empty {
        anchors.centerIn: parent
        glyph: "dice-5"
        text: qsTr("An event is something that befalls the player: a fire, a visitor, an offer.")
        visible: graph.cards.count === 0
        width: 320

        PushButton {
            Layout.alignment: Qt.AlignHCenter
            glyph: "plus"
            primary: true
            text: qsTr("New event")

            onClicked: Shared.newEventWanted()
        }
    }
}
