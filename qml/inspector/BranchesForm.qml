pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Where it goes from here: outcomes that chance picks, and choices that the player does.
ColumnLayout {
    id: root

    required property Thing thing
    required property bool showsAll
    readonly property string at: thing.address
    readonly property var outcomes: thing.facts.outcomes
    readonly property var choices: thing.facts.choices

    spacing: 6

    Section {
        addTip: qsTr("Add a choice")
        objectName: "choices"
        title: qsTr("Choices")

        onAdd: root.thing.addChild("choices")

        Reserve {
            wanted: root.choices.length

            delegate: BranchRow {
                required property int index

                branch: root.choices[index]
                objectName: "choice" + index
                visible: index < root.choices.length
            }
        }
        DurationRow {
            address: root.at + "/expires"
            applies: root.choices.length > 0
            folded: !root.showsAll
            help: qsTr("How long the player has to answer. Then the default is taken.")
            label: qsTr("Expires in")
            mayBeNever: true
            placeholder: "1"
        }
        TextRow {
            address: root.at + "/auto"
            applies: root.choices.length > 0
            folded: !root.showsAll
            help: qsTr("While this condition holds nobody is asked, and a choice is taken by weight.")
            label: qsTr("Automatic if")
            language: "code"
        }
        CheckRow {
            address: root.at + "/required"
            applies: root.choices.length > 0
            folded: !root.showsAll
            text: qsTr("Must be answered before the turn ends")
        }
    }
    Section {
        addTip: qsTr("Add an outcome")
        objectName: "outcomes"
        title: qsTr("Outcomes")

        onAdd: root.thing.addChild("outcomes")

        Reserve {
            wanted: root.outcomes.length

            delegate: BranchRow {
                required property int index

                branch: root.outcomes[index]
                objectName: "outcome" + index
                visible: index < root.outcomes.length
            }
        }
        DurationRow {
            address: root.at + "/delay"
            applies: root.outcomes.length > 0
            help: qsTr("How long until an outcome is picked.")
            label: qsTr("Known after")
            objectName: "delay"
        }
    }
}
