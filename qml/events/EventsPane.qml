pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Panel {
    id: root

    Connections {
        function onFindWanted(): void {
            if (!root.visible)
                return;
            filter.forceActiveFocus();
            filter.selectAll();
        }

        function onNewEventWanted(): void {
            Navigation.screen = "events";
            templates.open();
        }

        target: Shared
    }
    Connections {
        function onChanged(): void {
            Shared.later(list.showSelected);
        }

        target: Navigation
    }
    RowLayout {
        Layout.margins: 12
        Layout.bottomMargin: 8
        spacing: 8

        Input {
            id: filter

            Layout.fillWidth: true
            glyph: "list-filter"
            objectName: "filter"
            placeholderText: qsTr("Filter")
            text: Shared.events.filter

            Keys.onDownPressed: Shared.events.step(1)
            Keys.onEscapePressed: Shared.events.filter = ""
            Keys.onPressed: event => Shared.takeUndoKeys(event)
            Keys.onUpPressed: Shared.events.step(-1)
            onTextEdited: Shared.events.filter = text
        }
        PushButton {
            current: Shared.events.filter.includes("is:")
            glyph: "circle-dashed"
            objectName: "statusFilter"
            tip: qsTr("Show only events of one status")

            onClicked: statuses.open()

            OptionPopup {
                id: statuses

                options: [{value: "", label: qsTr("All")}, {value: "is:ready", label: qsTr("Ready")},
                          {value: "is:draft", label: qsTr("Draft")}, {value: "is:off", label: qsTr("Off")}]
                width: 180

                onPicked: value => Shared.events.filter = (value + " " + Shared.events.filter.replace(/is:\S*\s*/g, "")).trim()
            }
        }
        PushButton {
            glyph: "plus"
            objectName: "newEvent"
            tip: qsTr("New event (Ctrl+N)")

            onClicked: templates.open()

            OptionPopup {
                id: templates

                options: visible ? Shared.events.templates() : []
                width: 300

                onPicked: value => Shared.events.add(value)
            }
        }
    }
    List {
        id: list

        function showSelected(): void {
            const row = Shared.events.rows.indexOfKey(Navigation.event);
            if (row >= 0)
                positionViewAtIndex(row, ListView.Contain);
        }

        Accessible.name: qsTr("Events")
        Layout.fillHeight: true
        Layout.fillWidth: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        model: Shared.events.rows
        objectName: "eventList"

        delegate: OutlineRow {
            id: line

            readonly property briefForecast brief: Shared.briefOf(row.address)

            Accessible.description: brief.text
            current: row.isSelected
            framed: row.isGroup && row.group === mouse.targetGroup

            onClicked: row.isGroup ? Shared.events.toggleGroup(row.group) : Shared.events.pick(row.address, 0)

            Meter {
                colour: Theme.muted
                objectName: "frequency"
                share: line.brief.share
                visible: share > 0
            }
            Aside {
                color: Theme.accent
                text: qsTr("not seen")
                visible: line.brief.share === 0 && line.row.icon !== "circle-slash" && line.row.count === "" && line.row.severity === ""
            }
        }

        Keys.onDeletePressed: Shared.deleteWanted(Selection.count > 1 ? "" : Navigation.event)
        Keys.onEnterPressed: Shared.canvasWanted("focus")
        Keys.onMenuPressed: Shared.menuWanted(mapToItem(null, 40, 20))
        Keys.onPressed: event => Shared.stepByKey(event, Shared.events)
        Keys.onReturnPressed: Shared.canvasWanted("focus")
        onActiveFocusChanged: Shared.listHasKeys = activeFocus

        EventListMouse {
            id: mouse

            list: list
        }
        Empty {
            glyph: Shared.events.filter ? "search" : "dice-5"
            text: Shared.events.filter ? qsTr("No event has these words.") : qsTr("No events yet. The + button adds one.")
            visible: list.count === 0
            width: parent.width - 32
            x: 16
            y: 32
        }
    }
}
