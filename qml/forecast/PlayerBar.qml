pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The players who stand side by side, each with its colour.
Flow {
    id: root

    spacing: 6

    Each {
        model: PlayersBeside.rows

        delegate: Rectangle {
            id: player

            required property playerRow row
            required property int index

            color: Theme.control
            height: Theme.controlHeight
            objectName: "beside " + row.label
            radius: Theme.radius
            width: Math.min(root.width, line.implicitWidth + 10)

            RowLayout {
                id: line

                anchors.fill: parent
                anchors.leftMargin: 8
                anchors.rightMargin: 2
                spacing: 6

                Rectangle {
                    color: Theme.series[Math.max(0, player.index) % Theme.series.length]
                    implicitHeight: 3
                    implicitWidth: 12
                }
                Words {
                    text: player.row.label
                }
                Aside {
                    Layout.fillWidth: true
                    objectName: "note"
                    text: player.row.note
                }
                IconButton {
                    glyph: "x"
                    objectName: "remove"
                    tip: qsTr("Remove")

                    onClicked: PlayersBeside.remove(player.row.key)
                }
            }
        }
    }
    PlayerSelect {
        glyph: "users"
        label: PlayersBeside.rows.count > 0 ? "+" : text
        objectName: "addBeside"
        text: qsTr("Compare players")

        onNamed: name => PlayersBeside.add(name)
    }
}
