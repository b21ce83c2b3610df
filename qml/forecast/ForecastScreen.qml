pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

Splitter {
    id: root

    name: "forecast"

    ColumnLayout {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 740
        spacing: 0

        Rectangle {
            Layout.fillWidth: true
            color: Theme.panel
            implicitHeight: 48

            ForecastBar {
                id: bar

                anchors.fill: parent
                anchors.leftMargin: 16
                anchors.rightMargin: 16
            }
        }
        Rule {}
        RowLayout {
            Layout.leftMargin: 16
            Layout.rightMargin: 16
            Layout.topMargin: 8
            spacing: 6

            PlayerBar {
                Layout.fillWidth: true
            }
            Select {
                Layout.alignment: Qt.AlignTop
                glyph: "chart-line"
                label: qsTr("Add a chart")
                newLabel: qsTr("The formula %1")
                objectName: "addChart"
                raised: true
                source: words => grid.source.watchable(words)
                text: label
                visible: !bar.showsAnswers

                onPicked: formula => {
                    refusal.text = ForecastController.addWatch(formula);
                    grid.positionViewAtBeginning();
                }
                onOpening: refusal.text = ""
            }
            PushButton {
                Layout.alignment: Qt.AlignTop
                current: ForecastController.showsTurns
                objectName: "showsTurns"
                text: qsTr("Turns")
                tip: qsTr("Count turns under the charts, not years")
                visible: !bar.showsAnswers && Shared.lists.seasons.length > 0

                onClicked: ForecastController.showsTurns = !ForecastController.showsTurns
            }
        }
        Note {
            id: refusal

            Layout.margins: 16
            Layout.bottomMargin: 0
            Layout.topMargin: 6
            color: Theme.loss
            horizontalAlignment: Text.AlignRight
            objectName: "chartRefusal"
            visible: text !== "" && !bar.showsAnswers
        }
        // Once made it stays, so that the answers are kept.
        When {
            holds: bar.showsAnswers

            delegate: Scroller {
                Layout.fillHeight: true
                Layout.fillWidth: true
                spacing: 16
                visible: bar.showsAnswers

                ReachCard {}
                ChoicesCard {}
                EndingsCard {
                    players: judged.endingsByPlayer
                }
                InfluenceCard {}
            }

            onItemAdded: holds = true
        }
        Splitter {
            id: middle

            Layout.fillHeight: true
            Layout.fillWidth: true
            name: "charts"
            orientation: Qt.Vertical
            visible: !bar.showsAnswers

            ChartGrid {
                id: grid

                SplitView.minimumHeight: 60
                // Some of the next row shows, so that one sees there is more.
                SplitView.preferredHeight: middle.recall(0, 246)
            }
            Item {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 140

                FrequencyTable {
                    anchors.fill: parent
                    anchors.margins: 16
                    anchors.topMargin: 12
                }
            }
        }
    }
    Rectangle {
        SplitView.minimumWidth: 330
        SplitView.preferredWidth: root.recall(1, root.width < 1400 ? 350 : 380)
        color: Theme.panel

        Verdicts {
            id: judged

            isActive: root.visible
        }
        Scroller {
            id: side

            anchors.fill: parent
            objectName: "forecastSide"

            ShareList {
                glyph: "circle-x"
                ink: Theme.loss
                objectName: "fault"
                shares: judged.faults
                title: qsTr("Faults")
            }
            ColumnLayout {
                visible: !bar.showsAnswers

                Funnel {}
            }
            BalanceTests {
                verdicts: judged
            }
            When {
                holds: bar.showsAnswers

                delegate: TuneCard {
                    Layout.topMargin: 8
                    visible: bar.showsAnswers
                }

                onItemAdded: holds = true
            }
            ShareList {
                glyph: "flag"
                objectName: "ending"
                shares: judged.endings
                title: qsTr("Endings")
                visible: shares.count > 0 && !bar.showsAnswers
            }
            ColumnLayout {
                visible: !bar.showsAnswers

                SweepPanel {
                    id: sweep

                    onGrown: side.show(sweep)
                }
            }
        }
    }
}
