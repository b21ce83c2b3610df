pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// What is for the designer and the game, not for the player.
Section {
    id: root

    required property Thing thing
    required property bool showsAll
    readonly property string at: thing.address
    readonly property bool isEvent: thing.facts.sort === "event"

    spacing: 6
    help: qsTr("For you and your game. Players do not see it.")
    title: qsTr("Filing")

    FormRow {
        applies: root.isEvent
        label: qsTr("Group")

        Select {
            Layout.fillWidth: true
            newLabel: qsTr("New group “%1”")
            objectName: "group"
            options: Shared.lists.groups
            text: qsTr("Group")
            value: root.thing.facts.group

            onPicked: group => Selection.moveToGroup(group)
        }
    }
    ConstantRow {
        address: root.at + "/tags"
        applies: root.isEvent
        folded: !root.showsAll
        kind: Field.Words
        label: qsTr("Tags")
        placeholder: qsTr("With commas between")
    }
    TextRow {
        address: root.at + "/note"
        label: qsTr("Note")
        language: "plain"
        placeholder: qsTr("For you and your team")
    }
    Each {
        model: Shared.lists.properties

        delegate: ColumnLayout {
            id: own

            required property var modelData
            readonly property string address: root.at + "/data" + modelData.pointer

            objectName: "property " + modelData.value

            When {
                holds: own.modelData.type !== "file"

                delegate: ValueRow {
                    address: own.address
                    label: own.modelData.label
                    type: own.modelData.type
                }
            }
            When {
                holds: own.modelData.type === "file"

                delegate: PictureRow {
                    address: own.address
                    isAnyFile: true
                    label: own.modelData.label
                }
            }
        }
    }
    TextRow {
        address: root.at + "/data"
        folded: !root.showsAll
        help: qsTr("Handed to the game untouched: a word, a number or any JSON.")
        kind: Field.Data
        label: qsTr("Game data")
        language: "plain"
        objectName: "data"
    }
    PlainRows {
        part: "filing"
        showsAll: root.showsAll
        thing: root.thing
    }
}
