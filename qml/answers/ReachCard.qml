pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

QuestionCard {
    id: root

    readonly property ReachQuestion question: ReachQuestion {}

    asked: question
    explanation: qsTr("It looks for a playthrough to every card, with any luck and any answers, or for a proof that there is none.")
    objectName: "reach"
    title: qsTr("Can players reach everything?")

    controls: [
        CodeInput {
            id: condition

            Layout.preferredWidth: 190
            address: "befall.json|/pools/0/when/0"
            isLive: false
            objectName: "condition"
            placeholderText: qsTr("Or a condition")

            onAccepted: root.question.search(text, 10)
        },
        PushButton {
            glyph: "search"
            objectName: "search"
            text: qsTr("Search")

            onClicked: root.question.search(condition.text, 10)
        },
        PushButton {
            objectName: "searchLonger"
            text: qsTr("Longer")
            tip: qsTr("Search for up to two minutes")
            visible: list.visible

            onClicked: root.question.search(condition.text, 120)
        }
    ]

    RowLayout {
        Layout.leftMargin: 8
        spacing: 8
        visible: list.visible

        Aside {
            Layout.preferredWidth: list.width * 0.32
            text: qsTr("Card")
        }
        Aside {
            Layout.preferredWidth: 96
            text: qsTr("In the forecast")
        }
        Aside {
            Layout.preferredWidth: 96
            text: qsTr("By search")
        }
        Aside {
            text: qsTr("How")
        }
    }
    ShortList {
        id: list

        rowHeight: 36
        rows: root.question.rows
        shown: 5

        delegate: RowButton {
            id: line

            required property reachRow row
            required property int index

            focusPolicy: Qt.NoFocus
            horizontalPadding: 8
            implicitHeight: 36
            objectName: "reach " + row.title
            text: row.title
            width: list.width

            onClicked: if (row.address) Navigation.open(row.address)

            Words {
                Layout.preferredWidth: list.width * 0.32
                elide: Text.ElideMiddle
                font: Theme.medium
                text: line.row.title
            }
            Words {
                Layout.preferredWidth: 96
                color: Theme.muted
                text: line.row.inRandomPlay
            }
            Item {
                Layout.preferredHeight: 20
                Layout.preferredWidth: 96

                Chip {
                    chip: line.row.verdict
                }
            }
            Note {
                Layout.preferredWidth: 0
                maximumLineCount: 2
                objectName: "how"
                text: line.row.how
            }
            IconButton {
                enabled: line.row.canPlay
                glyph: "play"
                objectName: "play"
                opacity: enabled ? 1 : 0
                tip: qsTr("Show this playthrough in the preview")

                onClicked: root.question.play(line.index)
            }
        }
    }
}
