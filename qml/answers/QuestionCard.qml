import Befall
import Befall.Model

// One question, with its controls, its progress and its answer.
AnswerCard {
    id: root

    property alias controls: controlRow.data
    required property Question asked
    // Shown until there is an answer.
    property string explanation

    tools: [
        RowLayout {
            id: controlRow

            spacing: 8
            visible: !root.asked.isBusy
        },
        Meter {
            implicitWidth: root.width / 5
            share: root.asked.progress
            visible: root.asked.isBusy
        },
        PushButton {
            objectName: "cancel"
            text: qsTr("Cancel")
            visible: root.asked.isBusy

            onClicked: root.asked.cancel()
        }
    ]

    Note {
        font: Theme.body
        objectName: root.asked.summary && !root.asked.isBusy ? "summary" : ""
        text: root.asked.summary || root.explanation
    }
    Note {
        color: Theme.accent
        objectName: "stale"
        text: qsTr("The project or the settings have changed since. Ask again.")
        visible: root.asked.isStale && root.asked.summary !== "" && !root.asked.isBusy
    }
}
