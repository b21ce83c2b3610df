pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The Table view.
Item {
    id: root

    property bool showsWords: false
    // The first takes the width that the others leave.
    readonly property var columns: Array.from(showsWords ? [
        {field: "title", title: qsTr("Event"), width: 0, isInForm: true},
        {field: "text", title: qsTr("Text"), width: roomyWidth * 0.33, isInForm: true},
        {field: "when", title: qsTr("Conditions"), width: roomyWidth * 0.21, isInForm: true},
        {field: "effects", title: qsTr("Effects"), width: roomyWidth * 0.21, isInForm: true}
    ] : [
        {field: "title", title: qsTr("Event"), width: 0, isInForm: true},
        {field: "group", title: qsTr("Group"), width: 92},
        {field: "pool", title: qsTr("Pool"), width: 92},
        {field: "chance", title: qsTr("Chance"), width: 76},
        {field: "weight", title: qsTr("Weight"), width: 72, needs: 700},
        {field: "priority", title: qsTr("Priority"), width: 88, needs: 900},
        {field: "cooldown", title: qsTr("Cooldown"), width: 92},
        {field: "once", title: qsTr("Once"), width: 60},
        {field: "tags", title: qsTr("Tags"), width: 96, needs: 800}
    ]).filter(column => (column.needs ?? 0) <= roomyWidth)
    readonly property int roomyWidth: Math.floor(width / 100) * 100
    readonly property real titleWidth: width - 12 - columns.reduce((sum, column) => sum + column.width, 0)
    property int column: 0

    function edit(): void {
        const cells = list.itemAtIndex(table.rows.indexOfKey(Navigation.event)) as EventGridRow;
        const field = columns[column].field;
        if (columns[column].isInForm)
            Navigation.reveal(Navigation.event + "/" + field + (field === "when" || field === "effects" ? "/0" : ""));
        else if (cells)
            editor.edit(cells.cellAt(column), field, columns[column].title, cells.row.typed[field]);
    }

    function showSelected(): void {
        const row = table.rows.indexOfKey(Navigation.event);
        if (row >= 0)
            list.positionViewAtIndex(row, ListView.Contain);
    }

    objectName: "table"

    onColumnsChanged: column = 0

    EventTable {
        id: table

        filter: Shared.events.filter
        isActive: root.visible
    }
    Connections {
        function onCanvasWanted(command: string): void {
            if (command === "focus") {
                list.forceActiveFocus();
                root.showSelected();
            } else if (command === "selectAll") {
                table.selectAll();
            } else if (command === "delete") {
                Shared.deleteWanted("");
            }
        }

        enabled: root.visible
        target: Shared
    }
    Connections {
        function onChanged(): void {
            Shared.later(root.showSelected);
        }

        enabled: root.visible
        target: Navigation
    }
    RowLayout {
        spacing: 12
        x: 12
        y: 10

        Input {
            Layout.preferredWidth: 180
            glyph: "list-filter"
            objectName: "tableFilter"
            placeholderText: qsTr("Filter")
            text: Shared.events.filter

            Keys.onDownPressed: list.forceActiveFocus()
            Keys.onEscapePressed: Shared.events.filter = ""
            Keys.onPressed: event => Shared.takeUndoKeys(event)
            onTextEdited: Shared.events.filter = text
        }
        PushButton {
            current: root.showsWords
            glyph: "type"
            objectName: "showWords"
            tip: qsTr("Show texts, conditions and effects")

            onClicked: root.showsWords = !root.showsWords
        }
        Aside {
            text: qsTr("%Ln event(s)", "", table.rows.count)
        }
    }
    Row {
        y: 46

        Each {
            model: root.columns

            delegate: RowButton {
                id: heading

                required property var modelData
                required property int index

                Accessible.name: qsTr("Sort by %1").arg(modelData.title)
                leftPadding: index === 0 ? 12 : 8
                objectName: "sort " + modelData.field
                rightPadding: 0
                width: modelData.width || root.titleWidth

                onClicked: table.sortBy(modelData.field)

                Words {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    Layout.rightMargin: -6
                    color: table.sortedBy === heading.modelData.field ? Theme.text : Theme.muted
                    font: Theme.caption
                    text: heading.modelData.title
                }
                Icon {
                    name: table.sortedBy !== heading.modelData.field ? "" : table.isDescending ? "arrow-down" : "arrow-up"
                    size: 12
                }
                Item {
                    Layout.fillWidth: true
                    Layout.leftMargin: -8
                }
            }
        }
    }
    Rule {
        width: parent.width
        y: 74
    }
    List {
        id: list

        Accessible.name: qsTr("Table of events")
        activeFocusOnTab: true
        anchors.fill: parent
        anchors.topMargin: 75
        keyNavigationEnabled: false
        model: table.rows

        delegate: EventGridRow {
            columns: root.columns
            cursor: list.activeFocus && row.address === Navigation.event ? root.column : -1
            titleWidth: root.titleWidth
            width: list.width

            onOpened: Navigation.view = "event"
            onPressed: (column, modifiers) => {
                // A click on a cell of the selection edits it for all of them, as Enter does.
                const edits = row.isSelected && column > 0 && !modifiers;
                list.forceActiveFocus();
                root.column = column;
                if (edits && columns[column].isInForm)
                    root.edit();
                else if (edits)
                    editor.edit(cellAt(column), columns[column].field, columns[column].title, row.typed[columns[column].field]);
                else
                    table.pick(row.address, modifiers);
            }
            onMenuWanted: point => {
                if (!row.isSelected)
                    table.pick(row.address, 0);
                list.forceActiveFocus();
                Shared.menuWanted(point);
            }
        }

        Keys.onDeletePressed: Shared.deleteWanted("")
        Keys.onEnterPressed: root.edit()
        Keys.onLeftPressed: root.column = Math.max(0, root.column - 1)
        Keys.onMenuPressed: Shared.menuWanted(mapToItem(null, 40, 20))
        Keys.onPressed: event => Shared.stepByKey(event, table)
        Keys.onReturnPressed: root.edit()
        Keys.onRightPressed: root.column = Math.min(root.columns.length - 1, root.column + 1)

        Empty {
            anchors.centerIn: parent
            glyph: "search"
            text: qsTr("No event has these words.")
            visible: list.count === 0 && table.filter !== ""
            width: 300
        }
    }
    CellEditor {
        id: editor
    }
}
