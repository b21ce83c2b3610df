pragma ComponentBehavior: Bound

import QtQuick
import Befall

// Endings or faults, each with its share of the runs.
Section {
    id: root

    property var shares: []
    property string glyph
    property color ink: Theme.muted

    visible: shares.length > 0

    Each {
        model: root.shares.length

        delegate: RowLayout {
            id: line

            required property int index
            readonly property var one: root.shares[index] ?? {title: "", shareText: "", margin: "", run: {isKnown: false}}

            objectName: root.objectName + index
            spacing: 6

            Icon {
                colour: root.ink
                name: root.glyph
            }
            Words {
                Layout.fillWidth: true
                objectName: "title"
                text: line.one.title
                wrapMode: Text.Wrap
            }
            Words {
                font: Theme.strong
                text: line.one.shareText
            }
            Note {
                Layout.fillWidth: false
                text: line.one.margin
            }
            ReplayButton {
                run: line.one.run
            }
        }
    }
}
