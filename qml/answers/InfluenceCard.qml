pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

QuestionCard {
    id: root

    readonly property InfluenceQuestion question: InfluenceQuestion {}

    asked: question
    explanation: qsTr("Each number of the game is tried a quarter lower and a quarter higher. Each bar is what that does to your measure at the end.")
    objectName: "influence"
    title: qsTr("What does it depend on most?")

    controls: GoalSelect {
        isStale: root.question.isStale
        placeholder: qsTr("Pick a measure")

        onAsked: formula => root.question.rank(formula)
    }

    ShortList {
        id: list

        rowHeight: Theme.controlHeight
        rows: root.question.rows

        delegate: RowButton {
            id: line

            required property influenceRow row
            required property int index

            focusPolicy: Qt.NoFocus
            objectName: "ranked" + index
            text: row.label
            width: list.width

            onClicked: Navigation.reveal(row.address)

            Words {
                Layout.preferredWidth: list.width * 0.5
                elide: Text.ElideMiddle
                text: line.row.label
            }
            Aside {
                Layout.preferredWidth: 80
                text: line.row.range
            }
            GainBar {
                share: line.row.bar
            }
            Words {
                Layout.preferredWidth: 96
                horizontalAlignment: Text.AlignRight
                objectName: "change"
                text: line.row.change
            }
        }
    }
}
