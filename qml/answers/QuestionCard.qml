import QtQuick
import Befall

// One question, with its controls, its progress and its answer.
Rectangle {
    id: root

    default property alias items: body.data
    property alias controls: controlRow.data
    required property bool isBusy
    required property bool isStale
    required property real progress
    required property string summary
    property string title
    // Shown until there is an answer.
    property string explanation

    signal cancelWanted

    Layout.fillWidth: true
    border.color: Theme.line
    color: Theme.panel
    implicitHeight: column.implicitHeight + 32
    radius: Theme.largeRadius

    data: ColumnLayout {
        id: column

        spacing: 8
        width: root.width - 32
        x: 16
        y: 16

        RowLayout {
            spacing: 8

            Words {
                Layout.fillWidth: true
                font: Theme.heading
                text: root.title
            }
            RowLayout {
                id: controlRow

                Layout.fillWidth: false
                spacing: 8
                visible: !root.isBusy
            }
            Meter {
                implicitWidth: 160
                share: root.progress
                visible: root.isBusy
            }
            PushButton {
                objectName: "cancel"
                text: qsTr("Cancel")
                visible: root.isBusy

                onClicked: root.cancelWanted()
            }
        }
        Note {
            font: Theme.body
            objectName: root.summary && !root.isBusy ? "summary" : ""
            text: root.summary || root.explanation
        }
        Note {
            color: Theme.accent
            objectName: "stale"
            text: qsTr("The project or the settings have changed since. Ask again.")
            visible: root.isStale && root.summary !== "" && !root.isBusy
        }
        ColumnLayout {
            id: body

            spacing: 4
        }
    }
}
