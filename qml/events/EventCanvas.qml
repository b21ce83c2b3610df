pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The Event view.
DiagramCanvas {
    id: root

    Accessible.name: qsTr("Cards of %1").arg(event.facts.title)
    branches: [{value: "choices", label: qsTr("Choice"), detail: qsTr("the player decides"), icon: "corner-down-right"},
               {value: "outcomes", label: qsTr("Outcome"), detail: qsTr("chance decides"), icon: "percent"}]
    hint: qsTr("Drag from + to add a card. Shift+drag selects several.")
    objectName: "canvas"

    cards: Each {
        model: graph.cards

        delegate: NodeCard {
            onFoldWanted: address => graph.toggleFold(address)
        }
    }
    diagram: EventGraph {
        id: graph

        chipFont: Theme.small
        isActive: root.visible
        showsProse: Settings.recall("cardsShowProse", 0) > 0
    }
    tools: [
        PushButton {
            glyph: "network"
            objectName: "tidy"
            text: qsTr("Tidy")
            tip: qsTr("Lay the cards out afresh (Ctrl+T)")

            onClicked: graph.tidy()
        },
        PushButton {
            current: graph.showsProse
            glyph: "scroll-text"
            objectName: "showProse"
            text: qsTr("Texts")
            tip: qsTr("Show each card’s text on the card")

            onClicked: {
                graph.showsProse = !graph.showsProse;
                Settings.remember("cardsShowProse", graph.showsProse ? 1 : 0);
            }
        }
    ]

    Keys.onSpacePressed: graph.toggleFold(Navigation.node)
    onDeleteWanted: graph.unlink() || Shared.deleteWanted("")
    onNudged: (x, y) => graph.nudge(x, y)

    Thing {
        id: event

        address: graph.address
    }
    Connections {
        function onCanvasWanted(command: string): void {
            if (root.visible && command === "tidy")
                graph.tidy();
            if (root.visible && command === "reconnect") {
                parents.options = graph.parents();
                parents.open();
            }
        }

        target: Shared
    }
    OptionPopup {
        id: parents

        hint: qsTr("What should it follow?")
        width: 340
        x: root.currentPort.x
        y: root.currentPort.y

        onPicked: value => graph.reconnect(value)
    }
    Rectangle {
        anchors.fill: crumbs
        anchors.margins: -4
        color: Theme.sunken
        radius: Theme.radius
    }
    RowLayout {
        id: crumbs

        spacing: 6
        width: Math.min(implicitWidth, parent.width - 270)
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
            objectName: "heading"
            text: event.facts.title
        }
    }
}
