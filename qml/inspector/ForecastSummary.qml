pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Section {
    id: root

    property alias address: own.address
    readonly property frequencyFace facts: own.facts

    objectName: "nodeForecast"
    // It keeps its place while the forecast catches up, so that nothing jumps under the mouse.
    opacity: facts.isKnown ? 1 : 0
    title: qsTr("Forecast · %Ln run(s)", "", ForecastController.runsDone)
    visible: facts.isKnown || ForecastController.isBusy

    NodeForecast {
        id: own

        isActive: root.enabled
    }
    RowLayout {
        spacing: 12

        Each {
            model: 3

            delegate: ColumnLayout {
                id: figure

                required property int index
                readonly property var words: [
                    [root.facts.shareText, root.facts.shareChange || root.facts.margin, qsTr("of players see it")],
                    [root.facts.mean, root.facts.meanChange, qsTr("times in %n turn(s)", "", ForecastController.turns)],
                    [root.facts.firstTurns, "", qsTr("first turn")]][index]

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: index === 2 ? 70 : 110
                spacing: 0

                RowLayout {
                    spacing: 4

                    Words {
                        font: root.facts.share > 0 || figure.index < 2 ? Theme.display : Theme.body
                        objectName: "figure" + figure.index
                        text: figure.words[0]
                    }
                    Note {
                        objectName: "change" + figure.index
                        text: figure.words[1]
                        wrapMode: Text.NoWrap
                    }
                }
                Note {
                    text: figure.words[2]
                }
            }
        }
    }
    Strip {
        Layout.fillWidth: true
        Layout.preferredHeight: 40
        asColumns: true
        colour: Theme.accent
        shares: root.facts.heat
    }
    RowLayout {
        spacing: 4

        Note {
            text: root.facts.heldBack ? qsTr("Held back most by: %1").arg(root.facts.heldBack) : ""
        }
        IconButton {
            glyph: "chart-line"
            objectName: "toForecast"
            tip: qsTr("See it in the forecast")

            onClicked: Navigation.screen = "forecast"
        }
        ReplayButton {
            run: root.facts.run
        }
    }
}
