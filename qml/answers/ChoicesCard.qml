pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

QuestionCard {
    id: root

    readonly property ChoicesQuestion question: ChoicesQuestion {}

    explanation: qsTr("Pick what a player wants the most of. Each bar is what always taking that choice gains, with the same luck.")
    isBusy: question.isBusy
    isStale: question.isStale
    progress: question.progress
    summary: question.summary
    objectName: "choices"
    title: qsTr("Do the choices matter?")

    controls: Select {
        Layout.preferredWidth: 190
        newLabel: qsTr("The formula %1")
        objectName: "goal"
        options: Array.from(Shared.lists.variables).filter(one => one.type === "int" || one.type === "number")
        placeholder: qsTr("Pick a goal")
        raised: true
        text: qsTr("Goal")

        onPicked: goal => {
            value = goal;
            root.question.weigh(goal);
        }
    }

    onCancelWanted: question.cancel()

    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count, 8.5) * Theme.controlHeight
        model: root.question.rows
        visible: count > 0

        delegate: RowButton {
            id: line

            required property worthRow row

            focusPolicy: Qt.NoFocus
            horizontalPadding: 8
            objectName: "worth " + row.key
            text: row.choice
            width: list.width - 10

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
            Item {
                Layout.fillWidth: true
                Layout.preferredHeight: 24

                Rectangle {
                    color: Theme.edge
                    height: parent.height
                    width: 1
                    x: Math.round(parent.width / 2)
                }
                Rectangle {
                    color: line.row.bar < 0 ? Theme.loss : Theme.gain
                    height: 10
                    radius: 2
                    width: Math.abs(line.row.bar) * parent.width / 2
                    x: Math.round(parent.width / 2) - (line.row.bar < 0 ? width : -1)
                    y: 7
                }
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
        }
    }
}
