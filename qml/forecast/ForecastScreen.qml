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
                TuneCard {}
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
            Funnel {}
            BalanceTests {
                verdicts: judged
            }
            ShareList {
                glyph: "flag"
                objectName: "ending"
                shares: judged.endings
                title: qsTr("Endings")
            }
            SweepPanel {
                id: sweep

                onGrown: side.show(sweep)
            }
        }
    }
}
