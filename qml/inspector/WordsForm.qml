import Befall

// What the player reads and sees.
NodeForm {
    id: root

    PassagesRow {
        address: root.at + "/label"
        applies: root.sort === "choice"
        help: qsTr("The words on the button.")
        label: qsTr("Label")
        objectName: "label"
        offersPassages: root.showsAll
    }
    PassagesRow {
        address: root.at + "/hint"
        applies: root.sort === "choice"
        folded: !root.showsAll
        help: qsTr("Shown with the button, before the player decides.")
        label: qsTr("Hint")
        objectName: "hint"
        offersPassages: root.showsAll
    }
    PassagesRow {
        address: root.at + "/title"
        folded: root.sort === "choice" && !root.showsAll
        help: qsTr("The heading that players read. Your lists show it too.")
        label: qsTr("Title")
        objectName: "title"
        offersPassages: root.showsAll
    }
    TextSection {
        address: root.at + "/text"
        offersPassages: root.showsAll
        placeholder: qsTr("What happens?")
        title: root.sort === "choice" ? qsTr("Line in the log") : qsTr("Text")
    }
    PictureRow {
        address: root.at + "/image"
        folded: root.sort !== "event" && !root.showsAll
    }
    SelectRow {
        address: root.at + "/tone"
        fallback: "neutral"
        folded: root.sort !== "outcome" && !root.showsAll
        help: qsTr("Your game can colour good and bad news.")
        label: qsTr("Tone")
        options: [{value: "neutral", label: qsTr("Neutral"), icon: "meh"},
                  {value: "good", label: qsTr("Good news"), icon: "smile"},
                  {value: "bad", label: qsTr("Bad news"), icon: "frown"}]
    }
}
