pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

GridView {
    id: root

    readonly property ForecastCharts source: charts
    readonly property int across: Math.max(1, Math.min(count, Math.floor((width - leftMargin) / 290)))

    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0 // rows come and go with each round, which delegates made in the background do not survive
    cellHeight: Math.max(196, Math.floor((height - topMargin) / Math.max(1, Math.ceil(count / across))))
    cellWidth: Math.floor((width - leftMargin - 4) / across)
    clip: true
    currentIndex: -1
    leftMargin: 16
    model: charts.rows
    objectName: "charts"
    topMargin: 12

    ScrollBar.vertical: ThinBar {}
    delegate: ChartCard {
        charts: root.source
        height: root.cellHeight - 12
        width: root.cellWidth - 12
    }

    ForecastCharts {
        id: charts

        isActive: root.visible
    }
    Empty {
        anchors.centerIn: parent
        glyph: "chart-line"
        parent: root
        text: ForecastController.trouble || (ForecastController.runsDone === 0 ? qsTr("Playing…") : qsTr("No variable changes yet. Give an event an effect, and its chart appears here."))
        visible: root.count === 0
        width: Math.min(420, root.width - 32)
    }
}
