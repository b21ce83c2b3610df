pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// An event, a choice or an outcome on the page.
FocusScope {
    id: root

    required property int index
    required property scriptBlock row
    required property ScriptTools tools
    readonly property int indent: Math.min(6, Math.max(0, row.depth - 1)) * 24
    readonly property bool isEvent: row.depth === 0
    readonly property bool isSelected: Navigation.node === row.address
    readonly property briefForecast brief: Shared.briefOf(row.address)

    function takeKeys(): void {
        heading.forceActiveFocus();
    }

    implicitHeight: column.implicitHeight + 16
    objectName: "block " + row.title

    onActiveFocusChanged: if (activeFocus && !isSelected) Navigation.select(row.address)

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: root.indent
        color: root.isSelected && !root.isEvent ? Theme.panel : "transparent"
        radius: Theme.radius

        TapHandler {
            onTapped: if (!root.activeFocus) root.takeKeys()
        }
    }
    Rectangle {
        color: root.isSelected ? Theme.accent : Theme.edge
        height: parent.height
        visible: !root.isEvent
        width: 2
        x: root.indent
    }
    ColumnLayout {
        id: column

        spacing: 4
        width: parent.width - x - 8
        x: root.isEvent ? 0 : root.indent + 16
        y: 8

        RowLayout {
            spacing: root.isEvent ? 12 : 8

            Picture {
                size: 48
                source: root.row.picture
                visible: root.isEvent && String(source) !== ""
            }
            Icon {
                colour: Theme.tones[root.row.tone]
                name: root.isEvent ? "" : root.row.icon
            }
            PageText {
                id: heading

                address: root.row.heading
                font: root.isEvent ? Theme.display : Theme.heading
                isOneLine: true
                objectName: "heading"
                placeholderText: root.row.sort === "choice" ? qsTr("The words on the button") : qsTr("Title")
            }
            CommentMark {
                isSet: root.row.hasComment
            }
            Aside {
                text: root.brief.text
            }
        }
        PageChips {
            chips: root.row.terms
            objectName: "terms"
        }
        Each {
            model: root.row.texts.length

            delegate: ColumnLayout {
                id: passage

                required property int index
                readonly property scriptText text: root.row.textsAt(index)

                spacing: 2

                Caption {
                    Layout.topMargin: 4
                    color: Theme.link
                    visible: words !== ""
                    words: passage.text.caption
                }
                PageChips {
                    chips: passage.text.conditions
                }
                PageText {
                    address: passage.text.address
                    leftPadding: passage.text.isWording ? 12 : 0
                    objectName: "prose" + passage.index
                    placeholderText: passage.text.isWording ? qsTr("The same, in other words") : qsTr("What happens?")

                    Rectangle {
                        color: Theme.link
                        height: parent.height
                        visible: passage.text.isWording
                        width: 2
                    }
                }
            }
        }
        PageChips {
            chips: root.row.effects
            objectName: "doings"
        }
        Note {
            color: Theme.loss
            text: root.row.problem
            visible: text !== ""
        }
    }

    component PageText: ProseBox {
        property alias address: bound.address

        font: Theme.large
        leftPadding: 0
        padding: 2

        field: Field {
            id: bound
        }
    }
    component PageChips: ChipButtons {
        onOpened: (field, chip) => root.tools.edit(root.row.address + field, chip)
    }
}
