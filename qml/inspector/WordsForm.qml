pragma ComponentBehavior: Bound

import Befall

// What the player reads and sees.
NodeForm {
    id: root

    TextRow {
        address: root.at + "/label"
        applies: root.sort === "choice"
        help: qsTr("The words on the button.")
        label: qsTr("Label")
        objectName: "label"
    }
    TextRow {
        address: root.at + "/hint"
        applies: root.sort === "choice"
        folded: !root.showsAll
        help: qsTr("Shown with the button, before the player decides.")
        label: qsTr("Hint")
    }
    TextRow {
        address: root.at + "/title"
        folded: root.sort === "choice" && !root.showsAll
        label: qsTr("Title")
        objectName: "title"
    }
    Section {
        addTip: root.showsAll || text.field.isList ? qsTr("Add a passage that is shown only sometimes") : ""
        objectName: "passages"
        title: root.sort === "choice" ? qsTr("Line in the log") : qsTr("Text")

        onAdd: text.field.appendNamed({id: "passage", text: ""})

        TextRow {
            id: text

            address: root.at + "/text"
            multiline: true
            objectName: "text"
            placeholder: qsTr("What happens? Type { to show a value.")
            visible: !field.isList
        }
        Each {
            model: text.field.count

            delegate: Group {
                id: passage

                required property int index
                readonly property string at: root.at + "/text/" + index

                RowLayout {
                    TextRow {
                        address: passage.at + "/text"
                        multiline: true
                        placeholder: qsTr("A passage")
                    }
                    ItemMenu {
                        address: passage.at
                    }
                }
                CodeList {
                    Layout.topMargin: 0
                    address: passage.at + "/when"
                    title: qsTr("Shown when")
                }
            }
        }
    }
    PictureRow {
        address: root.at + "/image"
        folded: root.sort !== "event" && !root.showsAll
    }
    SelectRow {
        address: root.at + "/tone"
        fallback: "neutral"
        folded: root.sort !== "outcome" && !root.showsAll
        label: qsTr("Tone")
        options: [{value: "neutral", label: qsTr("Neutral"), icon: "meh"},
                  {value: "good", label: qsTr("Good news"), icon: "smile"},
                  {value: "bad", label: qsTr("Bad news"), icon: "frown"}]
    }
}
