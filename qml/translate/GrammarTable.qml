pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The forms and traits of a name or a list's value.
Section {
    id: root

    required property StringGrammar grammar
    required property bool isRightToLeft

    signal formAdded(string key)

    help: qsTr("Fill these in once. Sentences can then show the word in any of its forms, and agree with its traits.")
    objectName: "grammar"
    title: qsTr("Grammar")
    visible: grammar.isTerm

    Each {
        model: root.grammar.rows

        delegate: RowLayout {
            id: line

            required property grammarRow row

            objectName: row.key
            spacing: 8

            Words {
                Layout.preferredWidth: 120
                font: Theme.strong
                text: line.row.name
            }
            MessageBox {
                id: box

                Accessible.name: line.row.name
                isRightToLeft: root.isRightToLeft
                language: "plain"
                objectName: "box"
                value: line.row.text
                visible: !line.row.isTrait

                onEdited: text => root.grammar.set(line.row.name, false, text)
                onEntered: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            }
            Connections {
                function onFormAdded(key: string): void {
                    if (key === line.row.key && box.visible)
                        box.forceActiveFocus();
                }

                target: root
            }
            Select {
                Layout.fillWidth: true
                newLabel: qsTr("Add “%1”")
                objectName: "value"
                options: [...line.row.values, {value: "", label: qsTr("None")}]
                text: line.row.name
                value: line.row.text
                visible: line.row.isTrait

                onPicked: value => root.grammar.set(line.row.name, true, value)
            }
        }
    }
    RowLayout {
        spacing: 6

        Each {
            model: [false, true]

            delegate: Select {
                required property bool modelData

                glyph: "plus"
                label: text
                newLabel: qsTr("Add “%1”")
                objectName: modelData ? "addTrait" : "addForm"
                raised: true
                text: modelData ? qsTr("A trait, such as gender") : qsTr("A form, such as dative")

                onOpening: options = root.grammar.unused(modelData)
                onPicked: name => {
                    const key = root.grammar.add(name, modelData);
                    Shared.later(() => root.formAdded(key));
                }
            }
        }
    }
}
