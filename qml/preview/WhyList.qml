pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Scroller {
    margin: 8
    objectName: "why"
    spacing: 6

    WhyNot {
        id: why

        card: Navigation.node
    }
    RowLayout {
        spacing: 4

        Paragraph {
            font: Theme.strong
            objectName: "verdict"
            text: why.verdict
        }
        IconButton {
            Layout.alignment: Qt.AlignTop
            glyph: "x"
            tip: qsTr("Back to the log")

            onClicked: Preview.asksWhy = false
        }
    }
    Select {
        Layout.fillWidth: true
        objectName: "whom"
        options: why.entities
        text: qsTr("For whom")
        value: why.entity
        visible: why.entities.length > 0

        onPicked: value => why.entity = value
    }
    Each {
        model: why.rows

        delegate: RowLayout {
            id: gate

            required property whyRow row

            Accessible.name: row.title + ": " + (row.holds ? qsTr("Holds now") : qsTr("Does not hold now"))
            objectName: (row.holds ? "yes " : "no ") + row.title
            spacing: 6

            Icon {
                Layout.alignment: Qt.AlignTop
                colour: gate.row.holds ? Theme.gain : Theme.loss
                name: gate.row.holds ? "check" : "x"
            }
            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: gate.row.title
                }
                Note {
                    objectName: "detail"
                    text: gate.row.detail
                    visible: text !== ""
                }
            }
        }
    }
    Note {
        text: qsTr("Values are those of the moment when the event was looked at.")
        visible: why.rows.count > 0
    }
}
