pragma ComponentBehavior: Bound

import Befall

// Where it goes from here: outcomes that chance picks, and choices that the player does.
NodeForm {
    id: root

    readonly property int outcomeCount: thing.facts.outcomeCount
    readonly property int choiceCount: thing.facts.choiceCount

    Section {
        addTip: qsTr("Add a choice")
        objectName: "choices"
        title: qsTr("Choices")

        onAdd: root.thing.addChild("choices")

        ItemRows {
            address: root.at + "/choices"
            count: root.choiceCount
            keepsSpares: true

            delegate: BranchRow {
                required property int index

                address: root.at + "/choices/" + index
                objectName: "choice" + index
            }
        }
        DurationRow {
            address: root.at + "/expires"
            applies: root.choiceCount > 0
            folded: !root.showsAll
            help: qsTr("How long the player has to answer. Then the default is taken.")
            label: qsTr("Expires in")
            mayBeNever: true
            placeholder: "1"
        }
        TextRow {
            address: root.at + "/auto"
            applies: root.choiceCount > 0
            folded: !root.showsAll
            help: qsTr("While this condition holds nobody is asked, and a choice is taken by weight.")
            label: qsTr("Automatic if")
            language: "code"
        }
        PlainRows {
            applies: root.choiceCount > 0
            part: "choices"
            showsAll: root.showsAll
            thing: root.thing
        }
    }
    Section {
        addTip: qsTr("Add an outcome")
        objectName: "outcomes"
        title: qsTr("Outcomes")

        onAdd: root.thing.addChild("outcomes")

        ItemRows {
            address: root.at + "/outcomes"
            count: root.outcomeCount
            keepsSpares: true

            delegate: BranchRow {
                required property int index

                address: root.at + "/outcomes/" + index
                objectName: "outcome" + index
            }
        }
        DurationRow {
            address: root.at + "/delay"
            applies: root.outcomeCount > 0
            help: qsTr("How long until an outcome is picked.")
            label: qsTr("Known after")
            objectName: "delay"
        }
    }
}
