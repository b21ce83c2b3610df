pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Endings or faults, each with its share of the runs.
Section {
    id: root

    required property Rows shares
    property string glyph
    property color ink: Theme.muted

    visible: shares.count > 0

    Each {
        model: root.shares

        delegate: RowLayout {
            id: line

            required property int index
            required property shareRow row

            objectName: root.objectName + index
            spacing: 6

            Icon {
                colour: root.ink
                name: root.glyph
            }
            ColumnLayout {
                spacing: 2

                Paragraph {
                    objectName: "title"
                    text: line.row.title
                }
                Chips {
                    chips: line.row.beside
                }
            }
            Words {
                font: Theme.strong
                text: line.row.shareText
            }
            Aside {
                text: line.row.margin
            }
            ReplayButton {
                run: line.row.run
            }
        }
    }
}
