import QtQuick
import Befall
import Befall.Model

// The Map view.
DiagramCanvas {
    id: root

    Accessible.name: qsTr("Map of events, at %1").arg(selected.facts.title)
    objectName: "map"

    diagram: EventMap {
        id: map

        isActive: root.visible
    }

    onDeleteWanted: Shared.deleteWanted("")
    onNudged: (x, y) => camera.panBy(-80 * x, -80 * y)

    tools: [
        LinkKey {
            dash: 16
            isOn: map.showsFires
            stroke: Theme.link
            text: qsTr("Starts")
            tip: qsTr("Link an event to those that it starts or cancels")

            onClicked: map.showsFires = !map.showsFires
        },
        LinkKey {
            isOn: map.showsHistory
            dash: 6
            stroke: Theme.choice
            objectName: "history"
            text: qsTr("History")
            tip: qsTr("Link an event to those that ask whether it has happened")

            onClicked: map.showsHistory = !map.showsHistory
        },
        LinkKey {
            isOn: map.showsData
            dash: 2
            stroke: Theme.muted
            objectName: "data"
            text: qsTr("Variables")
            tip: qsTr("Link an event to those that depend on what it writes. Variables that many events share show only among an event’s neighbours.")

            onClicked: map.showsData = !map.showsData
        }
    ]

    Thing {
        id: selected

        address: root.visible ? Navigation.event : ""
    }
    Select {
        objectName: "scope"
        options: [{value: "group", label: qsTr("Its group"), icon: "folder"},
                  {value: "neighbours", label: qsTr("Its neighbours"), icon: "network"},
                  {value: "all", label: qsTr("All events"), icon: "map"}]
        raised: true
        text: qsTr("What the map shows")
        value: map.scope
        width: implicitWidth
        x: 12
        y: 10

        onPicked: value => map.scope = value
    }
    Rectangle {
        anchors.right: parent.right
        anchors.rightMargin: 12
        border.color: Theme.edge
        color: Theme.panel
        height: 84
        radius: Theme.radius
        visible: !map.isEmpty && !root.camera.showsAll
        width: 132
        y: parent.height - height - (root.width < 660 ? 46 : 10)

        Minimap {
            id: minimap

            Accessible.name: qsTr("Overview of the map")
            anchors.fill: parent
            colours: Theme.canvas
            diagram: map
            objectName: "minimap"
        }
        MouseArea {
            anchors.fill: parent

            onPositionChanged: mouse => minimap.goTo(Qt.point(mouse.x, mouse.y))
            onPressed: mouse => minimap.goTo(Qt.point(mouse.x, mouse.y))
        }
    }
    Busy {
        anchors.horizontalCenter: parent.horizontalCenter
        running: map.isBusy && map.isEmpty
        visible: running
        width: 200
        y: 48
    }
}
