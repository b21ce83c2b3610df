pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Rectangle {
    id: root

    readonly property var widths: width > 1100 ? {share: 186, mean: 100, first: 76, when: 200, held: Math.round(width * 0.21)}
                                : {share: 156, mean: 98, first: 76, when: 120, held: width > 820 ? 180 : 0}

    function selected(): var {
        return table.rows.at(table.selectedRow());
    }

    function showSelected(): void {
        if (!visible)
            return;
        table.openToSelected();
        if (table.selectedRow() >= 0)
            list.positionViewAtIndex(table.selectedRow(), ListView.Contain);
    }

    border.color: list.activeFocus ? Theme.edge : Theme.line
    color: Theme.panel
    radius: Theme.largeRadius

    onVisibleChanged: Shared.later(showSelected)

    ForecastTable {
        id: table

        isActive: root.visible
    }
    Connections {
        function onChanged(): void {
            Shared.later(root.showSelected);
        }

        target: Navigation
    }
    Connections {
        function onFindWanted(): void {
            if (root.visible)
                filter.forceActiveFocus();
        }

        target: Shared
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 1
        spacing: 0

        RowLayout {
            Layout.margins: 4
            Layout.rightMargin: 40
            spacing: 8

            Input {
                id: filter

                Layout.fillWidth: true
                glyph: "list-filter"
                objectName: "forecastFilter"
                placeholderText: qsTr("Events, rarest first")
                quiet: true

                onTextChanged: table.filter = text
            }
            Each {
                model: [{column: "share", text: qsTr("Players who see it")}, {column: "mean", text: qsTr("A run")},
                        {column: "first", text: qsTr("First turn")}, {column: "when", text: qsTr("When")},
                        {column: "held", text: qsTr("Held back by")}]

                delegate: Words {
                    required property var modelData

                    Layout.preferredWidth: root.widths[modelData.column]
                    color: Theme.muted
                    font: Theme.caption
                    text: modelData.text
                    visible: root.widths[modelData.column] > 0
                }
            }
        }
        Rule {}
        List {
            id: list

            Accessible.name: qsTr("Forecast")
            Layout.fillHeight: true
            Layout.fillWidth: true
            activeFocusOnTab: true
            keyNavigationEnabled: false
            model: table.rows
            objectName: "frequencies"

            delegate: FrequencyRow {
                width: list.width
                widths: root.widths

                onPressed: list.forceActiveFocus()
                onToggleWanted: path => table.toggle(path)
            }

            Keys.onPressed: event => Shared.stepByKey(event, table)
            Keys.onReturnPressed: {
                if (root.selected())
                    ForecastController.replay(root.selected().run);
            }
            Keys.onSpacePressed: table.toggle(root.selected()?.path ?? "")

            Empty {
                glyph: filter.text ? "search" : "dice-5"
                text: filter.text ? qsTr("No event has these words.") : qsTr("Each event is listed here, with how often it happens.")
                visible: list.count === 0
                width: parent.width - 32
                x: 16
                y: 32
            }
        }
    }
}
