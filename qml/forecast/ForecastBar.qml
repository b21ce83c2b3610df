import QtQuick
import Befall
import Befall.Model

RowLayout {
    id: root

    property bool showsAnswers: false

    spacing: 8

    Select {
        Layout.maximumWidth: 170
        objectName: "forecastScenario"
        options: Shared.play.scenarios
        raised: true
        text: qsTr("Scenario")
        value: ForecastController.scenario

        onPicked: value => ForecastController.scenario = value
    }
    PlayerSelect {
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(220, Math.ceil(implicitWidth))
        label: Shared.lists ? PlayersBeside.labelOf(value) : ""
        objectName: "player"
        text: qsTr("Simulated player")
        value: ForecastController.player

        onNamed: name => ForecastController.player = name
    }
    CountInput {
        Accessible.name: qsTr("Turns")
        objectName: "turns"
        unit: qsTr("turn(s)", "", value)
        value: ForecastController.turns

        onEntered: value => ForecastController.turns = value
    }
    CountInput {
        Accessible.name: qsTr("Runs")
        objectName: "runs"
        unit: qsTr("run(s)", "", value)
        value: ForecastController.runs

        onEntered: value => ForecastController.runs = value
    }
    Words {
        Layout.leftMargin: 4
        color: Theme.muted
        text: qsTr("Dashed:")
        visible: root.width > 980
    }
    Select {
        detail: ""
        objectName: "against"
        options: [{value: "saved", label: qsTr("as last saved")},
                  ...(ForecastController.hasPin ? [{value: "pinned", label: qsTr("as pinned")}] : []),
                  {value: "none", label: qsTr("no comparison")},
                  {value: "+", label: qsTr("Pin the project as it is now"), icon: "pin"}]
        raised: true
        text: qsTr("Compare with")
        value: ForecastController.against

        onPicked: value => value === "+" ? ForecastController.pin() : ForecastController.against = value
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        color: Theme.muted
        horizontalAlignment: Text.AlignRight
        objectName: "progress"
        opacity: width >= implicitWidth ? 1 : 0
        text: !ForecastController.isBusy ? qsTr("Updates as you edit") : qsTr("%Ln run(s) so far…", "", ForecastController.runsDone)
    }
    PushButton {
        current: root.showsAnswers
        glyph: "target"
        objectName: "answers"
        text: qsTr("Answers")
        tip: qsTr("Can players reach it, do the choices matter, and what numbers would work?")

        onClicked: root.showsAnswers = !root.showsAnswers
    }
    PushButton {
        enabled: ForecastController.runsDone > 0
        glyph: "file-down"
        objectName: "report"
        text: root.width > 1000 ? qsTr("Report") : ""
        tip: qsTr("Save this forecast as one web page")

        onClicked: Shared.reportWanted()
    }
}
