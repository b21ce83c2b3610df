pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// Where it goes from here: outcomes that chance picks, and choices that the player does.
NodeForm {
    id: root

    readonly property int outcomeCount: thing.facts.outcomeCount
    readonly property int choiceCount: thing.facts.choiceCount

    Section {
        addTip: qsTr("Add a choice")
        objectName: "choices"
        help: qsTr("The player picks one of these.")
        title: qsTr("Choices")

        onAdd: root.thing.addChild("choices")

        ProblemNote {
            field: Field {
                address: root.at + "/choices"
            }
        }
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
            offersModifiers: root.showsAll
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
        help: qsTr("Chance picks one of these.")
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
            offersModifiers: root.showsAll
        }
    }
    FormRow {
        id: jump

        address: root.at + "/goto"
        applies: root.sort !== "event" && root.outcomeCount + root.choiceCount === 0
        help: qsTr("Back to a question, or on to another card of this event. You can also drag a wire to that card.")
        label: qsTr("Then go to")

        Select {
            Layout.fillWidth: true
            detail: ""
            glyph: ""
            label: root.thing.facts.jump
            objectName: "goto"
            placeholder: qsTr("Nowhere: it ends here")
            text: jump.label
            value: jump.field.text
            whenNotFound: qsTr("No card of this event has these words. To start another event, add it under Effects.")
            wrong: jump.field.hasError

            onOpening: options = root.thing.jumpTargets()
            onPicked: value => value ? jump.field.put(value) : jump.field.clear()
        }
    }
}
