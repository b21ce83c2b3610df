import QtQuick
import Befall
import Befall.Model

Rectangle {
    id: root

    required property chartRow row
    required property int index
    required property ForecastCharts charts
    readonly property color ink: [Theme.accent, Theme.choice, Theme.link, Theme.gain][row.shade % 4]
    // Where the mouse or the keyboard points, as shares of the axes.
    property point spot: Qt.point(1, 0)
    readonly property chartReading probed: charts.probe(row && (mouse.containsMouse || activeFocus) ? index : -1, spot)

    Accessible.name: row.title + ", " + row.note
    Accessible.role: Accessible.Chart
    activeFocusOnTab: true
    border.color: activeFocus ? Theme.accent : Theme.line
    color: Theme.panel
    objectName: "chart " + row.id
    radius: Theme.largeRadius

    Keys.onDownPressed: spot.y = -1
    Keys.onLeftPressed: spot.x = Math.max(0, spot.x - 1 / ForecastController.turns)
    Keys.onReturnPressed: ForecastController.replay(probed.run)
    Keys.onRightPressed: spot.x = Math.min(1, spot.x + 1 / ForecastController.turns)
    Keys.onUpPressed: spot.y = 2

    RowLayout {
        height: 36
        spacing: 8
        width: parent.width - 24
        x: 12

        Icon {
            colour: root.ink
            name: root.row.icon
        }
        Words {
            Layout.fillWidth: true
            font: Theme.strong
            text: root.row.title
        }
        Aside {
            Layout.maximumWidth: root.width * 0.55
            text: root.row.note
        }
        Words {
            color: Theme.accent
            font: Theme.strong
            objectName: "change"
            text: root.row.change
            visible: text !== ""
        }
        IconButton {
            glyph: "x"
            objectName: "remove"
            tip: qsTr("Remove this chart")
            visible: root.row.isWatch

            onClicked: ForecastController.removeWatch(root.row.id)
        }
    }
    Note {
        color: Theme.loss
        text: root.row.trouble
        width: parent.width - 24
        x: 12
        y: 40
    }
    Plot {
        id: plot

        anchors.fill: parent
        anchors.margins: 10
        anchors.topMargin: 32
        colours: ({line: root.ink, text: Theme.text, muted: Theme.muted, grid: Theme.line, goal: Theme.gain})
        figure: root.row.figure
        font: Theme.small
        shades: Theme.series

        MouseArea {
            id: mouse

            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            hoverEnabled: true

            onClicked: event => ForecastController.replay(root.charts.probe(root.index, plot.shareAt(Qt.point(event.x, event.y))).run)
            onPositionChanged: event => root.spot = plot.shareAt(Qt.point(event.x, event.y))
        }
        Rectangle {
            id: needle

            color: Theme.muted
            height: parent.height - 18
            visible: root.probed.text !== ""
            width: 1
            x: plot.pointAt(Qt.point(root.probed.at, 0)).x
        }
        Rectangle {
            border.color: Theme.edge
            color: Theme.control
            height: reading.implicitHeight + 8
            radius: Theme.radius
            visible: needle.visible
            width: reading.implicitWidth + 12
            x: Math.max(0, needle.x > plot.width / 2 ? needle.x - width - 6 : Math.min(needle.x + 6, plot.width - width))

            Words {
                id: reading

                anchors.centerIn: parent
                font: Theme.small
                objectName: "reading"
                text: root.probed.text
            }
        }
    }
}
