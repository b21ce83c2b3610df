pragma ComponentBehavior: Bound

import Befall
import Befall.Model

ThingForm {
    id: root

    signal calendarWanted(string preset)

    TextRow {
        address: root.at + "/name"
        label: qsTr("Name")
        language: "plain"
    }
    SelectRow {
        address: root.at + "/language"
        help: qsTr("The language that the events are written in.")
        label: qsTr("Written in")
        options: Shared.catalog.allLanguages()
    }
    ConstantRow {
        address: root.at + "/spelling"
        folded: true
        help: qsTr("Words that the spelling check takes as right, with commas between.")
        kind: Field.Words
        label: qsTr("Word list")
    }
    Field {
        id: calendar

        address: root.at + "/calendar"
    }
    Section {
        spacing: 6
        help: qsTr("What one turn stands for.")
        title: qsTr("Calendar")

        FormRow {
            label: qsTr("One turn is")

            Field {
                id: seasons

                address: calendar.address + "/seasons"
            }
            CalendarSelect {
                placeholder: qsTr("One of the seasons below")
                value: !calendar.isSet ? "none" : seasons.count === 4 ? "seasons" : Shared.lists.hasMonths ? "months" : ""

                onPicked: preset => {
                    if (preset !== value)
                        root.calendarWanted(preset);
                }
            }
        }
        Note {
            text: calendar.isSet ? qsTr("Each turn is the next of those below. The year grows after the last one.")
                                 : qsTr("Without a calendar there are only turns: no seasons and no years.")
        }
        ConstantRow {
            address: calendar.address + "/start_year"
            applies: calendar.isSet
            label: qsTr("First year")
            objectName: "startYear"
            placeholder: "1"
        }
        EnumValues {
            address: calendar.address + "/seasons"
            enumId: "season"
            title: Shared.lists.hasMonths ? qsTr("Months") : qsTr("Seasons")
            visible: calendar.isSet
        }
    }
    Section {
        spacing: 6
        help: qsTr("Translators are warned when a text is longer than your game has room for.")
        title: qsTr("Longest translation, in letters")

        Each {
            model: [["title", qsTr("Title")], ["text", qsTr("Text")], ["label", qsTr("Choice")], ["hint", qsTr("Hint")],
                    ["reason", qsTr("Reason")], ["name", qsTr("Name")]]

            delegate: ConstantRow {
                required property var modelData

                address: root.at + "/max_length/" + modelData[0]
                label: modelData[1]
                placeholder: qsTr("No limit")
            }
        }
    }
}
