pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

QuestionCard {
    id: root

    readonly property ChoicesQuestion question: ChoicesQuestion {}

    asked: question
    explanation: qsTr("Pick what a player wants the most of. Each bar is what always taking that choice gains, with the same luck.")
    objectName: "choices"
    title: qsTr("Do the choices matter?")

    controls: GoalSelect {
        isStale: root.question.isStale
        placeholder: qsTr("Pick a goal")

        onAsked: formula => root.question.weigh(formula)
    }

    RowLayout {
        Layout.leftMargin: 8
        spacing: 8
        visible: list.visible

        Aside {
            Layout.preferredWidth: list.width * 0.2
            text: qsTr("Question")
        }
        Aside {
            Layout.preferredWidth: list.width * 0.2
            text: qsTr("If always taken")
        }
        Aside {
            Layout.fillWidth: true
            text: qsTr("Gain at the end, against “%1”").arg(PlayersBeside.labelOf(ForecastController.player))
        }
    }
    ShortList {
        id: list

        rowHeight: Theme.controlHeight
        rows: root.question.rows

        delegate: RowButton {
            id: line

            required property worthRow row

            focusPolicy: Qt.NoFocus
            horizontalPadding: 8
            objectName: "worth " + row.key
            text: row.choice
            width: list.width

            onClicked: Navigation.open(row.address)

            Words {
                Layout.preferredWidth: list.width * 0.2
                font: Theme.medium
                text: line.row.offer
            }
            Words {
                Layout.preferredWidth: list.width * 0.2
                text: line.row.choice
            }
            GainBar {
                share: line.row.bar
            }
            Words {
                Layout.preferredWidth: 56
                horizontalAlignment: Text.AlignRight
                text: line.row.gain
            }
            Aside {
                Layout.preferredWidth: 48
                text: line.row.margin
            }
            Item {
                Layout.preferredHeight: 20
                Layout.preferredWidth: 136

                Chip {
                    chip: line.row.remark
                    objectName: "remark"
                    visible: line.row.remark.text !== ""
                }
            }
            IconButton {
                enabled: line.row.run.isKnown
                glyph: "play"
                objectName: "play"
                opacity: enabled ? 1 : 0
                tip: qsTr("Show a playthrough in which it is always taken")

                onClicked: root.question.play(line.row)
            }
        }
    }
}
