import QtQuick
import Befall
import Befall.Model

Item {
    id: root

    required property var row
    readonly property var looks: ({
        done: {icon: "circle-check", colour: Theme.gain, text: ""},
        draft: {icon: "pencil", colour: Theme.muted, text: qsTr("Draft")},
        missing: {icon: "circle-dashed", colour: Theme.muted, text: qsTr("Missing")},
        outdated: {icon: "history", colour: Theme.accent, text: qsTr("Outdated")}
    })

    implicitHeight: line.implicitHeight + 7
    objectName: "string " + row.name

    Field {
        id: source

        address: root.row.key
    }
    TranslationField {
        id: target

        address: root.row.target
        source: root.row.source
    }
    RowLayout {
        id: line

        spacing: 8
        width: parent.width - 32
        x: 16
        y: 3

        RowButton {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 88
            focusPolicy: Qt.NoFocus
            leftPadding: Math.min(root.row.depth, 3) * 10
            text: root.row.part

            onClicked: Navigation.reveal(root.row.key)

            Note {
                text: root.row.part
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 100
            spacing: 2

            SmartText {
                activeFocusOnTab: false
                field: source
                language: root.row.isMessage ? "message" : "plain"
                multiline: root.row.source.includes("\n")
                objectName: "source"
                placeholderText: root.row.source
                quiet: true
            }
            Note {
                Layout.leftMargin: 8
                text: qsTr("Was: %1").arg(root.row.before)
                visible: root.row.state === "outdated"
            }
            ProblemNote {
                field: source
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            spacing: 2

            SmartText {
                Accessible.name: qsTr("Translation of %1").arg(root.row.name)
                enabled: root.row.target !== ""
                field: target
                language: root.row.isMessage ? "message" : "plain"
                multiline: root.row.source.includes("\n")
                objectName: "translation"
                quiet: root.row.state !== "missing" || !enabled
                scope: root.row.key
            }
            ProblemNote {
                field: target
                offersVariable: false
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            Layout.preferredHeight: Theme.controlHeight
            Layout.preferredWidth: 128
            opacity: root.row.target ? 1 : 0
            spacing: 6

            Icon {
                colour: target.problem ? Theme.loss : root.looks[root.row.state].colour
                name: target.problem ? "triangle-alert" : root.looks[root.row.state].icon
            }
            Words {
                Layout.fillWidth: true
                text: target.problem ? qsTr("Broken") : root.looks[root.row.state].text
            }
            IconButton {
                glyph: "check"
                objectName: "confirm"
                tip: qsTr("The translation is right as it is")
                visible: root.row.state === "outdated" || root.row.state === "draft"

                onClicked: target.confirm()
            }
        }
    }
    Rule {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
