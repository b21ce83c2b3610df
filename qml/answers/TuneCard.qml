pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

QuestionCard {
    id: root

    readonly property TuneQuestion question: TuneQuestion {}

    asked: question
    explanation: qsTr("Pick the numbers that may change. It looks for the smallest round changes with which every balance test passes.")
    objectName: "tuning"
    padding: 0
    title: qsTr("What numbers would work?")

    controls: PushButton {
        enabled: dials.count > 0
        objectName: "tune"
        text: qsTr("Tune")

        onClicked: root.question.tune()
    }

    Each {
        id: dials

        model: root.question.rows

        delegate: ColumnLayout {
            id: dial

            required property dialRow row
            required property int index

            objectName: "dial" + index
            spacing: 2

            RowLayout {
                spacing: 6

                Paragraph {
                    text: dial.row.label
                }
                Words {
                    font: Theme.strong
                    objectName: "change"
                    text: dial.row.change
                }
                IconButton {
                    glyph: "x"
                    tip: qsTr("Remove")

                    onClicked: root.question.remove(dial.index)
                }
            }
            RowLayout {
                spacing: 12

                Input {
                    Accessible.name: qsTr("from")
                    objectName: "low"
                    text: dial.row.low

                    onTextEdited: root.question.setRange(dial.index, text, dial.row.high)
                }
                // The range, with a ring at the present value and a dot at the one found.
                Rectangle {
                    id: track

                    Layout.fillWidth: true
                    color: Theme.edge
                    implicitHeight: 2

                    Each {
                        model: dial.row.change ? [dial.row.presentAt, dial.row.tunedAt] : []

                        delegate: Rectangle {
                            required property real modelData
                            required property int index

                            border.color: index === 0 ? Theme.muted : Theme.accent
                            color: index === 0 ? Theme.panel : Theme.accent
                            height: 12
                            radius: 6
                            width: 12
                            x: track.width * modelData - 6
                            y: -5
                        }
                    }
                }
                Input {
                    Accessible.name: qsTr("to")
                    objectName: "high"
                    text: dial.row.high

                    onTextEdited: root.question.setRange(dial.index, dial.row.low, text)
                }
            }
            Note {
                text: dial.row.influence
                visible: text !== ""
            }
        }
    }
    Select {
        Layout.fillWidth: true
        glyph: "plus"
        objectName: "addDial"
        placeholder: qsTr("Add a number")
        raised: true
        source: words => root.question.numbers(words)

        onPicked: name => root.question.add(name)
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
            Paragraph {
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
