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
    Select {
        readonly property var players: [
            {value: "random", label: qsTr("Random player")},
            {value: "first", label: qsTr("Takes the first choice")},
            {value: "last", label: qsTr("Takes the last choice")},
            {value: "ignore", label: qsTr("Ignores offers")},
            ...Array.from(Shared.lists.variables).filter(one => one.type === "int" || one.type === "number")
                .map(one => ({value: "best:" + one.value, label: qsTr("Seeks the most %1").arg(one.label)}))]

        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(220, Math.ceil(implicitWidth))
        label: chosen ? chosen.label : qsTr("Seeks the most %1").arg(value.slice(5))
        newLabel: qsTr("Seeks the most of the formula %1")
        objectName: "player"
        options: players
        raised: true
        text: qsTr("Simulated player")
        value: ForecastController.player

        onPicked: value => ForecastController.player = players.some(one => one.value === value) ? value : "best:" + value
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
