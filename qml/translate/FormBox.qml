import QtQuick
import Befall
import Befall.Model

// The box for one plural form or case, or for the whole translation.
RowLayout {
    id: root

    required property formBoxRow box
    required property StringGrammar grammar
    property alias language: input.language
    property alias isRightToLeft: input.isRightToLeft

    signal edited(string text)
    signal entered
    signal visited

    function takeKeys(): void {
        input.forceActiveFocus();
        input.cursorPosition = input.length;
        visited();
    }

    function suggest(): void {
        completer.chosen = 0;
        completer.options = completer.hasCompleted ? [] : grammar.complete(input.text, input.cursorPosition);
        completer.hasCompleted = false;
    }

    // Gives whether the word there is misspelled.
    function spell(position: int): bool {
        spelling.place = Speller.ofTranslation.mistakeAt(input.text, position);
        if (spelling.place.length > 0)
            spelling.open();
        return spelling.place.length > 0;
    }

    function takesKey(event: KeyEvent): bool {
        const asks = event.key === Qt.Key_Menu || (event.key === Qt.Key_Return && event.modifiers === Qt.AltModifier);
        if (!asks)
            return completer.takesKey(event);
        spell(input.cursorPosition);
        event.accepted = true;
        return true;
    }

    spacing: 8

    Flow {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 120
        Layout.topMargin: input.y + 6
        spacing: 5
        visible: root.box.label !== ""

        Words {
            font: Theme.strong
            objectName: "case"
            text: root.box.label
            width: Math.min(implicitWidth, 120)
        }
        Aside {
            height: 16
            objectName: "numbers"
            text: root.box.numbers
        }
    }
    ColumnLayout {
        spacing: 2

        Note {
            Layout.leftMargin: 8
            objectName: "boxSource"
            text: root.box.source
            visible: text !== ""
        }
        MessageBox {
            id: input

            Accessible.name: qsTr("Translation") + " " + root.box.label
            checksSpelling: true
            objectName: "translation"
            value: root.box.text
            takesKey: event => root.takesKey(event)

            onActiveFocusChanged: {
                completer.options = [];
                if (activeFocus)
                    root.visited();
            }
            onEdited: text => {
                root.edited(text);
                Shared.later(root.suggest);
            }
            onEntered: root.entered()
            onReleased: event => event.button === Qt.RightButton && root.spell(positionAt(event.x, event.y))

            OptionPopup {
                id: spelling

                property var place: []
                readonly property string word: place.length > 0 ? input.getText(place[0], place[1]) : ""

                options: visible ? [...Array.from(Speller.ofTranslation.suggestionsFor(word)).map(one => ({value: one, label: one})),
                                    {value: "", label: qsTr("Add “%1” to the word list").arg(word), icon: "plus"}] : []
                width: 300
                y: input.height + 2

                onClosed: {
                    Shared.later(() => place = []);
                    input.forceActiveFocus();
                }
                onPicked: value => value ? input.replace(place[0], place[1], value) : Speller.ofTranslation.accept(word)
            }
            Completer {
                id: completer

                box: input

                onTaken: (start, words, cursor) => {
                    // An argument goes on to its forms.
                    hasCompleted = words.startsWith("{") && words !== input.text.slice(start, input.cursorPosition);
                    input.replace(start, input.cursorPosition, words);
                    input.cursorPosition = cursor;
                }
            }
        }
    }
}
