pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The selected card, and how many looks get past each of its gates.
ColumnLayout {
    id: root

    readonly property frequencyFace facts: own.facts

    spacing: 6

    NodeForecast {
        id: own

        address: Navigation.node
        isActive: root.enabled
    }
    Note {
        text: qsTr("Select an event to see what holds it back.")
        visible: !root.facts.isKnown
    }
    RowLayout {
        spacing: 8
        visible: root.facts.isKnown

        Icon {
            colour: root.facts.share > 0 ? Theme.tones[root.facts.tone] : Theme.accent
            name: root.facts.share > 0 ? root.facts.icon : "triangle-alert"
            size: 18
        }
        Words {
            Layout.fillWidth: true
            font: Theme.heading
            text: root.facts.title
        }
        IconButton {
            glyph: "pencil"
            objectName: "editEvent"
            tip: qsTr("Edit it")

            onClicked: Navigation.open(Navigation.node)
        }
    }
    Note {
        font: Theme.body
        objectName: "story"
        text: root.facts.story
        visible: text !== ""
    }
    Section {
        spacing: 0
        title: qsTr("Tries that get past each check")
        visible: own.rows.count > 0

        Each {
            model: own.rows

            delegate: RowButton {
                id: gate

                required property gateRow row

                Layout.fillWidth: true
                Layout.leftMargin: -8
                Layout.rightMargin: -8
                hoverEnabled: row.run.isKnown
                objectName: "gate " + row.label
                text: row.label
                verticalPadding: 5

                onClicked: ForecastController.replay(row.run)

                ColumnLayout {
                    spacing: 4

                    RowLayout {
                        spacing: 8

                        Paragraph {
                            text: gate.row.label
                        }
                        Words {
                            font: Theme.strong
                            objectName: "share"
                            text: gate.row.shareText
                        }
                    }
                    Meter {
                        Layout.fillWidth: true
                        share: gate.row.share
                    }
                }
            }
        }
    }
    PushButton {
        glyph: "play"
        objectName: "showStopped"
        text: qsTr("Show a turn where it was held back")
        visible: root.facts.stoppedRun.isKnown

        onClicked: ForecastController.replay(root.facts.stoppedRun)
    }
    Causes {
        causes: own.causes
    }
}
