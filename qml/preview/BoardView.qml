pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Entities that have x and y. While a target is being picked, a click picks it.
Item {
    id: root

    required property PlayBoard board
    property bool showsValues
    readonly property real side: Math.max(2, Math.floor(Math.min((width - 16) / Math.max(1, board.columns),
                                                                 (height - 44) / Math.max(1, board.lines))))
    readonly property var candidates: Shared.picking.ids

    signal swapWanted

    clip: true

    RowLayout {
        spacing: 2
        width: parent.width - 16
        x: 12
        y: 6

        Caption {
            Layout.fillWidth: true
            color: root.candidates.length > 0 ? Theme.accent : Theme.muted
            words: root.candidates.length > 0 ? qsTr("Pick: %1").arg(Shared.picking.role) : qsTr("Board")
        }
        IconButton {
            glyph: "palette"
            objectName: "colourBy"
            tip: qsTr("Colour by a field")

            onClicked: colourings.open()

            OptionPopup {
                id: colourings

                options: root.board.colourings

                onPicked: value => root.board.colourBy(value)
            }
        }
        IconButton {
            glyph: root.showsValues ? "scroll-text" : "list"
            tip: root.showsValues ? qsTr("Show the log") : qsTr("Show values, people and things")

            onClicked: root.swapWanted()
        }
    }
    Each {
        model: root.board.rows

        delegate: Rectangle {
            id: piece

            required property boardPiece row
            readonly property bool pickable: root.candidates.includes(row.key)
            readonly property real inset: row.isSquare ? 0 : Math.round(root.side * 0.12)

            border.color: pickable ? (pointer.containsMouse ? Theme.text : Theme.accent) : Theme.sunken
            border.width: pickable ? 2 : row.isSquare ? 0 : 1
            color: root.candidates.length > 0 && !pickable ? Qt.darker(row.colour, 1.6) : row.colour
            height: width
            objectName: "piece " + row.key
            radius: row.isSquare ? 2 : width / 2
            width: root.side - 1 - 2 * inset
            x: 12 + row.at.x * root.side + inset
            y: 34 + row.at.y * root.side + inset

            Words {
                anchors.centerIn: parent
                color: piece.color.hslLightness > 0.45 ? Theme.accentInk : Theme.text
                font: Theme.caption
                text: piece.row.letter
                visible: !piece.row.isSquare && piece.width > 12
            }
            MouseArea {
                id: pointer

                // A click on a piece that cannot be picked falls through to its square.
                acceptedButtons: piece.pickable ? Qt.LeftButton : Qt.NoButton
                anchors.fill: parent
                cursorShape: piece.pickable ? Qt.PointingHandCursor : Qt.ArrowCursor
                hoverEnabled: true

                onClicked: Shared.offers.pick(piece.row.key)
            }
            HoverTip {
                active: pointer.containsMouse && root.candidates.length === 0
                owner: piece
                text: piece.row.about
            }
        }
    }
}
