pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Context, a second language, the glossary and similar translations.
ColumnLayout {
    id: root

    required property StringList strings
    readonly property contextFacts facts: aids.facts

    signal taken(string message)

    spacing: 6

    StringContext {
        id: aids

        list: root.strings
    }
    Section {
        title: qsTr("Context")

        Paragraph {
            text: root.facts.place + (root.facts.note ? " — " + root.facts.note : "")
        }
        Chips {
            chips: root.facts.chips
        }
    }
    RowLayout {
        Layout.topMargin: 8
        spacing: 8
        visible: root.strings.facts.languages.length > 1

        Select {
            Layout.alignment: Qt.AlignTop
            detail: ""
            objectName: "reference"
            options: [{value: "", label: qsTr("No reference language")},
                      ...Array.from(root.strings.facts.languages).filter(one => one.value !== root.strings.language)]
            raised: true
            text: qsTr("Reference language")
            value: aids.reference

            onPicked: value => aids.reference = value
        }
        Paragraph {
            objectName: "referenceText"
            text: root.facts.reference
        }
    }
    Section {
        addTip: qsTr("Add, change or remove a term")
        objectName: "glossary"
        title: qsTr("Glossary")

        onAdd: glossary.open()

        Chips {
            chips: root.facts.terms
        }
    }
    Section {
        title: qsTr("Similar translations")
        visible: root.facts.similar.length > 0

        Each {
            model: root.facts.similar

            delegate: RowButton {
                id: similar

                required property similarRow modelData

                Accessible.name: qsTr("Use “%1”").arg(modelData.gist)
                Layout.fillWidth: true
                objectName: "similar"
                verticalPadding: 4

                onClicked: root.taken(modelData.text)

                Words {
                    font: Theme.small
                    text: similar.modelData.likeness + "%"
                }
                Note {
                    Layout.preferredWidth: 100
                    color: Theme.text
                    text: similar.modelData.source
                }
                Note {
                    Layout.preferredWidth: 100
                    text: similar.modelData.gist
                }
            }
        }
    }
    Note {
        Layout.topMargin: 8
        objectName: "spellingAdvice"
        text: Speller.ofTranslation.advice
        visible: text !== ""
    }
    ConfirmSheet {
        id: glossary

        acceptText: qsTr("Done")
        cancelText: qsTr("Cancel")
        message: qsTr("Texts that have the term are checked for its translation. Put / between several; an empty one removes the term.")
        title: qsTr("Glossary")

        onAccepted: {
            aids.setTerm(term.text, meaning.text);
            close();
        }
        onOpened: {
            term.clear();
            meaning.clear();
            term.forceActiveFocus();
        }

        Select {
            Layout.fillWidth: true
            placeholder: qsTr("Terms so far")

            onOpening: options = aids.glossary()
            onPicked: value => {
                term.text = value;
                meaning.text = Array.from(options).find(one => one.value === value).detail;
            }
        }
        Input {
            id: term

            Layout.fillWidth: true
            placeholderText: root.strings.facts.sourceName

            onAccepted: meaning.forceActiveFocus()
        }
        Input {
            id: meaning

            Layout.fillWidth: true
            placeholderText: root.strings.facts.name

            onAccepted: glossary.accepted()
        }
    }
}
