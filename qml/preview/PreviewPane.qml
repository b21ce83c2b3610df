pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Panel {
    id: root

    readonly property bool hasBoard: board.rows.count > 0
    readonly property bool narrow: width < 860
    // Beside a board there is room for the values or the log, not for both.
    property bool showsValues: false

    // A replay that is soon done should not make the pane flicker.
    Timer {
        id: patience

        interval: 400
    }
    Connections {
        function onBusyChanged(): void {
            patience.restart();
        }

        target: Preview
    }
    PlayBoard {
        id: board
    }
    PreviewBar {
        Layout.margins: 8
        Layout.leftMargin: 12
        Layout.rightMargin: 12
        narrow: root.narrow
    }
    Rule {}
    Each {
        model: Array.from(Shared.play.notices).slice(0, 2)

        delegate: RowButton {
            id: notice

            required property playRemark modelData

            Layout.fillWidth: true
            horizontalPadding: 12
            implicitHeight: 24
            objectName: "notice"
            text: modelData.text

            onClicked: Navigation.select(modelData.address)

            SeverityIcon {
                severity: "warning"
            }
            Aside {
                Layout.fillWidth: true
                color: Theme.accent
                text: notice.text
            }
        }
    }
    RowLayout {
        opacity: Preview.busy && !patience.running ? 0.5 : 1
        spacing: 0

        BoardView {
            Layout.fillHeight: true
            Layout.preferredWidth: Math.min(root.height - 70, root.width * 0.36)
            board: board
            showsValues: root.showsValues
            visible: root.hasBoard

            onSwapWanted: root.showsValues = !root.showsValues
        }
        ValuesList {
            Layout.fillHeight: true
            Layout.fillWidth: root.hasBoard
            Layout.preferredWidth: root.hasBoard ? 100 : root.narrow ? 184 : 220
            visible: !root.hasBoard || (root.showsValues && !Preview.asksWhy)
        }
        OffersList {
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredWidth: 110
        }
        LogList {
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            visible: (!root.hasBoard || !root.showsValues) && !Preview.asksWhy
        }
        When {
            holds: Preview.asksWhy

            delegate: WhyList {
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 100
            }
        }
    }
}
