pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// What a token shows, and the words of its forms.
Flyout {
    id: root

    required property TokenForm form

    signal edited

    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    focus: true
    padding: 12
    width: 360

    onOpened: {
        const first = cases.count > 0 ? argument.nextItemInFocusChain() : argument;
        first.forceActiveFocus(Qt.OtherFocusReason);
    }

    ColumnLayout {
        anchors.fill: parent
        objectName: "token"
        spacing: 6

        FormRow {
            label: root.form.sort === "value" ? qsTr("Shows") : qsTr("Goes by")

            Select {
                id: argument

                Layout.fillWidth: true
                objectName: "argument"
                options: root.visible ? root.form.argumentsFor(root.form.sort) : []
                text: qsTr("Value")
                value: root.form.argument

                onPicked: value => {
                    root.form.choose(root.form.sort, value);
                    root.edited();
                }
            }
        }
        Each {
            id: cases

            model: root.form.rows

            delegate: FormRow {
                id: line

                required property tokenCase row
                required property int index

                label: row.label

                Input {
                    Accessible.name: line.row.label
                    Layout.fillWidth: true
                    objectName: "case " + line.row.key
                    text: line.row.text

                    onActiveFocusChanged: if (activeFocus) cursorPosition = length
                    onAccepted: line.index + 1 < cases.count ? nextItemInFocusChain().forceActiveFocus() : root.close()
                    onTextEdited: {
                        root.form.setWords(line.index, text);
                        root.edited();
                    }
                }
            }
        }
        Note {
            text: qsTr("# stands for the number.")
            visible: root.form.sort === "plural"
        }
    }
}
