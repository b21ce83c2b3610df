pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

List {
    id: root

    bottomMargin: hint.height
    model: values.rows
    objectName: "values"
    topMargin: 6

    delegate: RowButton {
        id: line

        required property valueItem row
        property bool editing: false

        implicitHeight: 25
        leftPadding: 12 + row.depth * 10
        objectName: "value " + row.key
        rightPadding: 16
        text: row.label + " " + row.value
        width: root.width

        onClicked: {
            if (row.isHeading) {
                values.toggle(row.key);
            } else if (row.isTyped) {
                editing = true;
            } else {
                choices.row = row;
                choices.parent = line;
                choices.options = values.optionsFor(row.entity, row.variable);
                choices.open();
            }
        }

        Icon {
            name: line.row.icon
        }
        Words {
            Layout.fillWidth: true
            color: line.row.isHeading && line.row.depth === 0 ? Theme.muted : Theme.text
            font: line.row.isHeading && line.row.depth === 0 ? Theme.caption : Theme.body
            text: line.row.isHeading && line.row.depth === 0 ? line.row.label.toUpperCase() : line.row.label
        }
        Aside {
            color: line.row.gains ? Theme.gain : Theme.loss
            text: line.row.change
            visible: !line.editing && text !== ""
        }
        Words {
            Layout.maximumWidth: line.width * 0.35
            Layout.minimumWidth: line.row.isHeading ? 0 : 26
            color: line.row.isHeading ? Theme.muted : Theme.text
            font: line.row.isHeading ? Theme.small : Theme.strong
            horizontalAlignment: Text.AlignRight
            text: line.row.value
            visible: !line.editing
        }
        When {
            holds: line.editing

            delegate: Input {
                Accessible.name: line.row.label
                horizontalAlignment: TextInput.AlignRight
                implicitHeight: 24
                text: line.row.typed

                Component.onCompleted: {
                    forceActiveFocus();
                    selectAll();
                }
                Keys.onEscapePressed: line.editing = false
                Keys.onReturnPressed: editingFinished()
                onEditingFinished: {
                    wrong = line.editing && text !== line.row.typed
                            && Preview.setValue(line.row.entity, line.row.variable, text) !== "";
                    line.editing = wrong && activeFocus;
                }
            }
        }
    }

    Note {
        id: hint

        padding: 12
        parent: root.contentItem
        text: root.count > 0 ? qsTr("Click a value to change it") : qsTr("Add variables on the World screen.")
        width: root.width
        y: root.originY + root.contentHeight
    }
    PlayValues {
        id: values
    }
    OptionPopup {
        id: choices

        property valueItem row

        onPicked: value => Preview.setValue(row.entity, row.variable, value)
    }
}
