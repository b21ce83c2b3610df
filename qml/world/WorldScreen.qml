pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

Splitter {
    id: root

    readonly property string sort: selected.facts.sort

    name: "world"

    Thing {
        id: selected

        address: Navigation.thing
    }
    WorldList {
        id: world
    }
    Rectangle {
        SplitView.minimumWidth: 200
        SplitView.preferredWidth: root.recall(0, 280)
        color: Theme.panel

        List {
            readonly property string selectedKey: Navigation.thing

            anchors.fill: parent
            bottomMargin: 8
            model: world.rows
            objectName: "worldList"
            topMargin: 8

            delegate: OutlineRow {
                id: line

                current: row.address === Navigation.thing
                focusPolicy: row.isGroup ? Qt.NoFocus : Qt.StrongFocus
                hoverEnabled: !row.isGroup
                topPadding: row.isGroup ? 10 : 0

                onClicked: Navigation.select(row.address)

                IconButton {
                    glyph: "plus"
                    objectName: "add " + line.row.key
                    tip: qsTr("Add to %1").arg(line.row.title)
                    visible: line.row.isGroup

                    onClicked: world.add(line.row.key)
                }
            }

            onSelectedKeyChanged: Shared.later(() => positionViewAtIndex(world.rows.indexOfKey(selectedKey), ListView.Contain))
        }
    }
    Rectangle {
        SplitView.fillWidth: true
        color: Theme.panel

        Scroller {
            id: form

            readonly property string shown: selected.address

            anchors.fill: parent
            margin: 24
            objectName: "worldForm"
            spacing: 6
            widest: root.sort === "scenario" && Shared.lists.kinds.length > 0 ? 1200 : 720

            onShownChanged: contentY = 0

            RowLayout {
                Layout.bottomMargin: 8
                spacing: 4

                Words {
                    Layout.fillWidth: true
                    font: Theme.display
                    text: root.sort === "project" ? qsTr("Project and calendar") : selected.facts.title
                }
                Each {
                    model: root.sort === "pool" || root.sort === "variable" ? [-1, 1] : []

                    delegate: IconButton {
                        required property int modelData

                        glyph: modelData < 0 ? "arrow-up" : "arrow-down"
                        tip: modelData < 0 ? qsTr("Move up") : qsTr("Move down")

                        onClicked: world.moveSelected(modelData)
                    }
                }
                IconButton {
                    glyph: "copy"
                    tip: qsTr("Duplicate")
                    visible: root.sort === "scenario"

                    onClicked: Selection.duplicate(selected.address)
                }
                IconButton {
                    glyph: "trash-2"
                    objectName: "deleteThing"
                    tip: qsTr("Delete")
                    visible: root.sort !== "project" && root.sort !== "unreadable"

                    onClicked: Shared.deleteWanted(selected.address)
                }
            }
            Unreadable {
                thing: selected
                visible: root.sort === "unreadable"
            }
            When {
                holds: root.sort === "project"

                delegate: ProjectForm {
                    at: "befall.json|"

                    onCalendarWanted: preset => world.setCalendar(preset)
                }
            }
            When {
                holds: root.sort === "variable"

                delegate: VariableForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "pool"

                delegate: PoolForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "scenario"

                delegate: ScenarioForm {
                    at: selected.address
                    room: form.columnWidth
                }
            }
            When {
                holds: root.sort === "formula"

                delegate: FormulaForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "enum"

                delegate: EnumForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "kind"

                delegate: KindForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "text"

                delegate: SharedTextForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "signal"

                delegate: SignalForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "player"

                delegate: PlayerForm {
                    at: selected.address
                }
            }
            When {
                holds: root.sort === "property"

                delegate: PropertyForm {
                    at: selected.address
                }
            }
            TextRow {
                Layout.topMargin: 12
                address: selected.address + "/note"
                applies: root.sort !== "unreadable"
                help: qsTr("For your team. Players do not see it.")
                label: qsTr("Note")
                language: "plain"
                multiline: true
                placeholder: qsTr("For you and your team")
            }
            TextRow {
                address: selected.address + "/data"
                applies: root.sort !== "unreadable" && root.sort !== "player"
                kind: Field.Data
                help: qsTr("It is passed to your game as it is. Ask your programmer what belongs here.")
                label: qsTr("Game data")
                language: "plain"
                placeholder: qsTr("Handed to the game untouched: a word, a number or any JSON")
            }
        }
    }
    Rectangle {
        SplitView.minimumWidth: 240
        SplitView.preferredWidth: root.recall(2, 360)
        color: Theme.panel
        visible: root.sort !== "project" && root.sort !== "scenario" && root.sort !== "player" && root.sort !== "unreadable"

        Scroller {
            anchors.fill: parent

            UsesList {
                objectName: "uses"
                address: selected.address
                tallest: root.height - 110
                whenEmpty: qsTr("Nothing uses it yet. Pick it in an event.")
            }
        }
    }
}
