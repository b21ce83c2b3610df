pragma ComponentBehavior: Bound

import Befall

ThingForm {
    id: root

    property alias room: entities.room
    readonly property bool hasCalendar: Shared.lists.seasons.length > 0

    Note {
        text: qsTr("A scenario is a starting state, for the preview and for a new game.")
    }
    TextRow {
        address: root.at + "/label"
        label: qsTr("Label")
        language: "plain"
        objectName: "label"
    }
    IdRow {
        address: root.at + "/id"
        help: qsTr("The first scenario by id is the default.")
        objectName: "id"
        label: qsTr("Id")
    }
    ConstantRow {
        address: root.at + "/year"
        applies: root.hasCalendar
        help: qsTr("The year of the first turn.")
        label: qsTr("Year")
        placeholder: qsTr("the calendar’s first")
    }
    SelectRow {
        address: root.at + "/season"
        applies: root.hasCalendar
        fallback: Shared.lists.seasons[0]?.value ?? ""
        label: Shared.lists.hasMonths ? qsTr("Month") : qsTr("Season")
        options: Shared.lists.seasons
    }
    Section {
        help: qsTr("Starting values that differ in this scenario.")
        title: qsTr("Values")

        ValueGrid {
            at: root.at
            variables: Shared.lists.variables
        }
    }
    EntitySheet {
        id: entities

        address: root.at
        visible: Shared.lists.kinds.length > 0
    }
    CodeList {
        address: root.at + "/setup"
        isEffect: true
        objectName: "setup"
        help: qsTr("They run once, to set the scenario up.")
        title: qsTr("Effects before the first turn")
    }
    ListSection {
        id: tests

        addTip: qsTr("Add a balance test")
        address: root.at + "/expect"
        help: qsTr("What should be true of most playthroughs. The forecast checks it after each edit.")
        title: qsTr("Balance tests")

        delegate: TestForm {
            required property int index

            Layout.bottomMargin: 8
            at: tests.address + "/" + index
        }

        onAdd: list.append({that: "", at_least: 90})
    }
}
