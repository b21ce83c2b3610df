pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Rectangle {
    id: root

    readonly property var facts: table.facts
    readonly property bool hasLanguage: table.language !== ""
    property string refusal

    color: Theme.panel

    TranslationTable {
        id: table

        isActive: root.visible

        onRowWanted: row => list.positionViewAtIndex(row, ListView.Center)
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
        spacing: 0

        RowLayout {
            Layout.margins: 12
            Layout.leftMargin: 16
            spacing: 8

            Select {
                detail: ""
                label: root.facts.sourceName + " → " + root.facts.name
                objectName: "language"
                options: root.facts.languages
                raised: true
                text: qsTr("Language")
                value: table.language
                visible: root.hasLanguage

                onPicked: value => table.language = value
            }
            OddsBar {
                Layout.preferredWidth: 110
                colour: Theme.gain
                enabled: false
                percent: root.facts.percent
                visible: root.hasLanguage
            }
            Words {
                Layout.rightMargin: 8
                text: root.facts.percent + "%"
                visible: root.hasLanguage
            }
            PushButton {
                glyph: "plus"
                objectName: "addLanguage"
                primary: !root.hasLanguage
                text: qsTr("Add a language")

                onClicked: {
                    languages.options = Shared.catalog.allLanguages();
                    languages.open();
                }

                OptionPopup {
                    id: languages

                    newLabel: qsTr("Use the tag “%1”")

                    onPicked: tag => root.refusal = table.addLanguage(tag)
                }
            }
            Note {
                color: Theme.loss
                text: root.refusal
            }
            Input {
                id: filter

                Layout.preferredWidth: 240
                glyph: "list-filter"
                objectName: "textFilter"
                placeholderText: qsTr("Filter")
                text: table.filter

                onTextEdited: table.filter = text
            }
            PushButton {
                current: !table.onlyToDo
                text: qsTr("All %1").arg(root.facts.total)

                onClicked: table.onlyToDo = false
            }
            PushButton {
                current: table.onlyToDo
                objectName: "toDo"
                text: qsTr("To do %1").arg(root.facts.toDo)

                onClicked: table.onlyToDo = true
            }
        }
        RowLayout {
            Layout.bottomMargin: 8
            Layout.leftMargin: 16
            Layout.rightMargin: 16
            spacing: 8

            Caption {
                Layout.preferredWidth: 88
                words: qsTr("Part")
            }
            Caption {
                Layout.fillWidth: true
                Layout.preferredWidth: 100
                leftPadding: 8
                words: root.facts.sourceName
            }
            Caption {
                Layout.fillWidth: true
                Layout.preferredWidth: 100
                leftPadding: 8
                words: root.facts.name || qsTr("Add a language to translate into")
            }
            Caption {
                Layout.preferredWidth: 128
                words: root.hasLanguage ? qsTr("State") : ""
            }
        }
        Rule {}
        List {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            currentIndex: -1
            model: table.rows
            objectName: "strings"

            delegate: Column {
                id: line

                required property var row

                Rectangle {
                    color: Theme.raised
                    height: 32
                    visible: line.row.isHeading
                    width: list.width

                    Words {
                        anchors.fill: parent
                        font: Theme.strong
                        leftPadding: 16
                        text: line.row.name
                    }
                }
                When {
                    holds: !line.row.isHeading

                    delegate: StringRow {
                        row: line.row
                        width: list.width
                    }
                }
            }

            Empty {
                anchors.horizontalCenter: parent.horizontalCenter
                glyph: "languages"
                text: table.filter ? qsTr("No text has these words.") : table.onlyToDo ? qsTr("Everything is translated.")
                                                                                       : qsTr("There are no texts yet. Write an event first.")
                visible: list.count === 0
                width: 320
                y: 80
            }
        }
    }
}
