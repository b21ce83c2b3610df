pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Section {
    id: root

    required property Verdicts verdicts
    // The address of the test whose form is open.
    property string opened

    addTip: qsTr("Add a balance test")
    objectName: "tests"
    title: qsTr("Balance tests")

    onAdd: opened = verdicts.addTest()

    Note {
        text: qsTr("Say what should hold in most runs, such as that some money is left at the end, and see at once when an edit breaks it.")
        visible: root.verdicts.rows.count === 0
    }
    Each {
        model: root.verdicts.rows

        delegate: ColumnLayout {
            id: test

            required property shareRow row
            required property int index
            readonly property bool isOpen: root.opened === row.key

            objectName: "test" + index
            spacing: 4

            RowLayout {
                spacing: 6

                Icon {
                    Accessible.name: test.row.state === "holds" ? qsTr("Passes") : test.row.state === "fails" ? qsTr("Fails") : ""
                    Layout.alignment: Qt.AlignTop
                    colour: test.row.state === "holds" ? Theme.gain : test.row.state === "fails" ? Theme.loss : Theme.muted
                    name: test.row.state === "holds" ? "circle-check" : test.row.state === "fails" ? "circle-x" : "circle-dashed"
                    objectName: "state"
                }
                ColumnLayout {
                    spacing: 0

                    Paragraph {
                        objectName: "title"
                        text: test.row.title
                    }
                    Note {
                        text: test.row.wanted
                    }
                }
                Column {
                    Layout.alignment: Qt.AlignTop

                    Words {
                        anchors.right: parent.right
                        font: Theme.strong
                        objectName: "share"
                        text: test.row.shareText
                    }
                    Note {
                        anchors.right: parent.right
                        text: (test.row.margin + " " + test.row.change).trim()
                    }
                }
                ReplayButton {
                    run: test.row.run
                    tip: qsTr("Replay a run with the opposite result")
                }
                IconButton {
                    current: test.isOpen
                    glyph: "pencil"
                    objectName: "edit"
                    tip: qsTr("Edit the test")

                    onClicked: root.opened = test.isOpen ? "" : test.row.key
                }
            }
            Chips {
                Layout.leftMargin: 22
                chips: test.row.beside
                objectName: "beside"
            }
            When {
                holds: test.isOpen

                delegate: TestForm {
                    Layout.bottomMargin: 8
                    at: test.row.key
                }
            }
        }
    }
}
