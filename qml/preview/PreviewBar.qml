import QtQuick
import Befall
import Befall.Model

RowLayout {
    id: root

    property bool narrow: false

    spacing: 6

    Words {
        Layout.rightMargin: 2
        font: Theme.strong
        text: qsTr("Preview")
        visible: !root.narrow
    }
    Select {
        Layout.maximumWidth: root.narrow ? 142 : 190
        objectName: "scenario"
        options: [...Shared.play.scenarios, {value: "+", label: qsTr("Save this state as a scenario"), icon: "plus"},
                  {value: "<", label: qsTr("Open a recording or a save…"), icon: "folder-open"},
                  {value: ">", label: qsTr("Save as a recording…"), icon: "save"}]
        raised: true
        text: qsTr("Scenario")
        value: Preview.scenario

        onPicked: value => {
            if (value === "+")
                Preview.saveAsScenario();
            else if (value === "<" || value === ">")
                Shared.recordingWanted(value === ">");
            else
                Preview.scenario = value;
        }
    }
    Input {
        id: seed

        Accessible.name: qsTr("Seed")
        Layout.preferredWidth: Math.max(64, Math.min(length, 9) * 8 + 40)
        glyph: "dices"
        objectName: "seed"
        text: Preview.seed

        validator: RegularExpressionValidator {
            regularExpression: /\d{0,9}/
        }

        onEditingFinished: text = Qt.binding(() => Preview.seed)
        onTextEdited: Preview.seed = text

        Tip {
            text: qsTr("The seed fixes every roll. Try another for other luck.")
            visible: seed.hovered
        }
    }
    PushButton {
        enabled: Preview.lastTurn > 0 || Preview.canTakeBack
        glyph: "skip-back"
        objectName: "restart"
        tip: qsTr("Start again (Shift+F5)")

        onClicked: Preview.restart()
    }
    PushButton {
        enabled: Preview.canStep
        glyph: "step-forward"
        objectName: "nextTurn"
        primary: true
        text: qsTr("Next turn")
        tip: qsTr("Play one turn. An offer that runs out takes its default. (F5)")

        onClicked: Preview.nextTurn()
    }
    PushButton {
        enabled: !Preview.busy && !Shared.play.isEnded
        glyph: "fast-forward"
        objectName: "playTurns"
        tip: qsTr("Play 10 turns, answering at random (Ctrl+F5)")

        onClicked: Preview.playTurns(10)
    }
    Timeline {
        Layout.fillWidth: true
        Layout.leftMargin: 4
        Layout.rightMargin: 4
    }
    Words {
        Layout.maximumWidth: 140
        font: Theme.strong
        objectName: "date"
        text: Preview.busy ? qsTr("Playing…") : Shared.play.date
    }
    PushButton {
        current: Preview.asksWhy
        glyph: "circle-help"
        objectName: "whyNot"
        text: root.narrow ? "" : qsTr("Why not?")
        tip: qsTr("Why did the selected event happen in this turn, or why not? (F7)")

        onClicked: Preview.asksWhy = !Preview.asksWhy
    }
    Select {
        detail: ""
        label: Preview.language
        objectName: "previewLanguage"
        options: [...Shared.lists.languages, {value: "pseudo", label: qsTr("Pseudo-language"), detail: qsTr("longer, with accents")}]
        raised: true
        text: qsTr("Language")
        value: Preview.language

        onPicked: value => Preview.language = value
    }
}
