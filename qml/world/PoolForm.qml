import Befall

ThingForm {
    id: root

    readonly property string mode: modeRow.field.text || "all"

    Note {
        text: qsTr("Each turn the pools run in the order of the list, and each tries its own events.")
    }
    IdRow {
        address: root.at + "/id"
        label: qsTr("Id")
        objectName: "id"
    }
    SelectRow {
        id: modeRow

        address: root.at + "/mode"
        fallback: "all"
        help: qsTr("How it picks among its events in each turn.")
        label: qsTr("Way")
        options: [{value: "all", label: qsTr("Try all"), detail: qsTr("each event takes its own chance")},
                  {value: "draw", label: qsTr("Draw"), detail: qsTr("like cards from a deck, by weight")},
                  {value: "react", label: qsTr("React"), detail: qsTr("as soon as the conditions come true")}]
    }
    NumberRow {
        address: root.at + "/limit"
        applies: root.mode !== "react"
        help: qsTr("How many of its events can happen each time it runs.")
        label: root.mode === "draw" ? qsTr("Draws") : qsTr("At most")
        objectName: "limit"
        placeholder: root.mode === "draw" ? "1" : qsTr("no limit")
    }
    NumberRow {
        address: root.at + "/hand"
        applies: root.mode !== "react"
        help: qsTr("While so many of its events wait for an answer, no other happens.")
        label: qsTr("Hand")
        objectName: "hand"
        placeholder: qsTr("no limit")
    }
    NumberRow {
        address: root.at + "/nothing"
        applies: root.mode === "draw"
        help: qsTr("The weight of drawing nothing.")
        label: qsTr("Blanks")
        placeholder: "0"
    }
    SelectRow {
        address: root.at + "/each"
        applies: root.mode !== "react" && Shared.lists.kinds.length > 0
        help: qsTr("It runs once for each of them, who takes each event’s first role.")
        label: qsTr("For each")
        options: [{value: "", label: qsTr("Once, for the world")}, ...Shared.lists.kinds]
    }
    TextRow {
        address: root.at + "/auto"
        help: qsTr("While this condition holds nobody is asked, and a choice is taken by weight.")
        label: qsTr("Automatic if")
        language: "code"
        placeholder: qsTr("never")
    }
    CheckRow {
        address: root.at + "/repeat"
        applies: root.mode === "draw"
        text: qsTr("An event can be drawn again in the same run")
    }
    CheckRow {
        id: manual

        address: root.at + "/manual"
        applies: root.mode !== "react"
        objectName: "manual"
        text: qsTr("Runs only when it is drawn")
    }
    CheckRow {
        address: root.at + "/external"
        applies: manual.field.text === "true"
        objectName: "external"
        text: qsTr("The game itself draws it")
    }
    CheckRow {
        address: root.at + "/export"
        fallback: true
        text: qsTr("Goes into the pack. Leave this off for a stand-in for the game’s own economy.")
    }
    CodeList {
        address: root.at + "/when"
        help: qsTr("Unless these hold, none of its events is tried.")
        title: qsTr("Runs only when")
    }
    PoolEvents {
        address: root.at
        visible: root.mode !== "draw"
    }
}
