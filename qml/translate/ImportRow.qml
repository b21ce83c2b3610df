import QtQuick
import Befall
import Befall.Model

// One string that a file would change, with the project's text beside the file's.
Item {
    id: root

    required property changeRow row

    signal picked(bool takesTheirs)

    implicitHeight: content.implicitHeight + 10
    objectName: "change " + row.name

    ColumnLayout {
        id: content

        spacing: 3
        width: parent.width

        RowLayout {
            spacing: 8

            Words {
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                color: Theme.muted
                font: Theme.code
                text: root.row.name + " · " + root.row.language
            }
            Aside {
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                objectName: "source"
                text: root.row.source
            }
            Icon {
                colour: Theme.accent
                name: root.row.doubt ? "triangle-alert" : ""
                size: 14
            }
            Aside {
                color: Theme.accent
                objectName: "doubt"
                text: root.row.doubt
            }
            StateMark {
                stage: root.row.state
                visible: stage !== "translated"
            }
        }
        RowLayout {
            spacing: 8
            visible: !root.row.isOnlyComment

            Side {
                current: !root.row.isTaken
                isRightToLeft: root.row.isRightToLeft
                objectName: "mine"
                side: root.row.mine

                onClicked: root.picked(false)
            }
            Side {
                current: root.row.isTaken
                isRightToLeft: root.row.isRightToLeft
                objectName: "theirs"
                side: root.row.theirs

                onClicked: root.picked(true)
            }
        }
        RowLayout {
            spacing: 6
            visible: root.row.comment !== ""

            Icon {
                name: "message-square"
                size: 14
            }
            Note {
                color: Theme.text
                objectName: "comment"
                text: root.row.comment
            }
        }
    }

    // The project's or the file's text of one string, as a choice.
    component Side: RowButton {
        id: choice

        required property changeSide side
        property bool isRightToLeft: false

        Accessible.checked: current
        Accessible.role: Accessible.RadioButton
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        framed: !current
        text: side.text || qsTr("No translation")
        verticalPadding: 5

        Icon {
            colour: choice.current ? Theme.accent : Theme.muted
            name: choice.current ? "circle-check" : "circle-dashed"
        }
        MessageBox {
            Accessible.ignored: true
            color: choice.side.text ? Theme.text : Theme.muted
            enabled: false // the click is the row's
            isRightToLeft: choice.isRightToLeft && choice.side.text !== ""
            language: "diff"
            readOnly: true
            runs: choice.side.runs
            value: choice.text
        }
    }
}
