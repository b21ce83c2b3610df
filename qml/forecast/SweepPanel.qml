import QtQuick
import Befall
import Befall.Model

Section {
    id: root

    readonly property sweepForm form: sweep.form
    readonly property sweepResult result: sweep.result
    readonly property bool hasKnob: form.knobLabel !== ""

    // It has become taller while the user works in it.
    signal grown

    objectName: "sweep"
    spacing: 6
    title: qsTr("Sweep")

    onHeightChanged: if (knob.activeFocus || metric.activeFocus) grown()

    Sweeper {
        id: sweep

        isActive: root.visible
    }
    Select {
        id: knob

        Layout.fillWidth: true
        label: root.form.knobLabel
        objectName: "knob"
        placeholder: qsTr("Pick a number to try")
        source: words => sweep.knobs(words)
        value: root.form.knob

        onPicked: value => sweep.set("knob", value)
    }
    SweepRange {
        boxes: [{key: "from", hint: qsTr("from")}, {key: "to", hint: qsTr("to")}]
        label: qsTr("Range")
        sweeper: sweep
        visible: root.hasKnob
    }
    Select {
        id: metric

        Layout.fillWidth: true
        glyph: "target"
        label: root.form.metricLabel
        objectName: "metric"
        placeholder: qsTr("What to measure")
        source: words => sweep.metrics(words)
        value: root.form.metric
        visible: root.hasKnob

        onPicked: value => sweep.set("metric", value)
    }
    SweepRange {
        boxes: [{key: "low", hint: qsTr("at least"), unit: qsTr("or more")},
                {key: "high", hint: qsTr("at most"), unit: qsTr("or less")}]
        label: qsTr("Wanted")
        sweeper: sweep
        visible: root.hasKnob
    }
    Plot {
        Layout.fillWidth: true
        Layout.preferredHeight: 150
        colours: ({line: Theme.accent, text: Theme.text, muted: Theme.muted, grid: Theme.line, goal: Theme.gain})
        figure: root.result.figure
        font: Theme.small
        objectName: "curve"
        visible: root.hasKnob
    }
    Busy {
        running: visible
        visible: root.result.isBusy
    }
    Note {
        objectName: "note"
        text: root.result.note
        visible: text !== ""
    }
    PushButton {
        objectName: "apply"
        text: root.result.advice
        visible: text !== ""

        onClicked: sweep.apply()
    }
}
