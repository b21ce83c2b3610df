pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

QuestionCard {
    id: root

    readonly property TuneQuestion question: TuneQuestion {}

    explanation: qsTr("Pick the numbers that may change. It looks for the smallest round changes with which every balance test passes.")
    isBusy: question.isBusy
    isStale: question.isStale
    progress: question.progress
    summary: question.summary
    objectName: "tuning"
    title: qsTr("What numbers would work?")

    controls: [
        Select {
            Layout.preferredWidth: 260
            objectName: "addDial"
            placeholder: qsTr("Add a number")
            raised: true
            source: words => root.question.numbers(words)

            onPicked: name => root.question.add(name)
        },
        PushButton {
            enabled: dials.count > 0
            objectName: "tune"
            text: qsTr("Tune")

            onClicked: root.question.tune()
        }
    ]

    onCancelWanted: question.cancel()

    Each {
        id: dials

        model: root.question.rows

        delegate: RowLayout {
            id: dial

            required property dialRow row
            required property int index

            objectName: "dial" + index
            spacing: 8

            Words {
                Layout.fillWidth: true
                text: dial.row.label
            }
            Aside {
                text: dial.row.influence
            }
            Words {
                Layout.preferredWidth: 96
                font: Theme.strong
                horizontalAlignment: Text.AlignRight
                objectName: "change"
                text: dial.row.change
            }
            Input {
                Accessible.name: qsTr("from")
                objectName: "low"
                text: dial.row.low

                onTextEdited: root.question.setRange(dial.index, text, dial.row.high)
            }
            Aside {
                text: "–"
            }
            Input {
                Accessible.name: qsTr("to")
                objectName: "high"
                text: dial.row.high

                onTextEdited: root.question.setRange(dial.index, dial.row.low, text)
            }
            IconButton {
                glyph: "x"
                tip: qsTr("Remove")

                onClicked: root.question.remove(dial.index)
            }
        }
    }
    Each {
        model: root.question.tests

        delegate: RowLayout {
            id: test

            required property tunedTest row

            spacing: 8

            Icon {
                colour: test.row.holds ? Theme.gain : Theme.loss
                name: test.row.holds ? "circle-check" : "circle-x"
            }
            Words {
                Layout.fillWidth: true
                text: test.row.label
            }
            Words {
                text: test.row.change
            }
        }
    }
    PushButton {
        objectName: "applyTuning"
        primary: true
        text: qsTr("Apply %n change(s)", "", root.question.changeCount)
        visible: root.question.changeCount > 0

        onClicked: root.question.apply()
    }
}
