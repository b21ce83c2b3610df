pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The four views of the events, and the switch between them.
Rectangle {
    id: root

    readonly property string view: Navigation.view

    clip: true
    color: Theme.sunken

    onViewChanged: Shared.later(() => Shared.canvasWanted("focus"))

    RowLayout {
        anchors.right: parent.right
        anchors.rightMargin: 12
        spacing: 6
        y: 10
        z: 1

        Each {
            model: [{view: "event", text: qsTr("Event"), tip: qsTr("One event and what follows it (Alt+1)")},
                    {view: "script", text: qsTr("Script"), tip: qsTr("The whole event as a page of prose (Alt+4)")},
                    {view: "map", text: qsTr("Map"), tip: qsTr("How events lead to one another (Alt+2)")},
                    {view: "table", text: qsTr("Table"), tip: qsTr("Sort, filter and edit many at once (Alt+3)")}]

            delegate: PushButton {
                required property var modelData

                current: root.view === modelData.view
                objectName: "view " + modelData.view
                text: modelData.text
                tip: modelData.tip

                onClicked: Navigation.view = modelData.view
            }
        }
    }
    EventCanvas {
        anchors.fill: parent
        visible: root.view === "event"
    }
    // Once made they stay, so that each keeps its place.
    When {
        holds: root.view === "map"

        delegate: MapCanvas {
            height: root.height
            visible: root.view === "map"
            width: root.width
        }

        onItemAdded: holds = true
    }
    When {
        holds: root.view === "script"

        delegate: ScriptView {
            height: root.height
            visible: root.view === "script"
            width: root.width
        }

        onItemAdded: holds = true
    }
    When {
        holds: root.view === "table"

        delegate: EventGrid {
            height: root.height
            visible: root.view === "table"
            width: root.width
        }

        onItemAdded: holds = true
    }
    Empty {
        anchors.centerIn: parent
        glyph: "dice-5"
        text: qsTr("An event is something that befalls the player: a fire, a visitor, an offer.")
        visible: Navigation.node === ""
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
