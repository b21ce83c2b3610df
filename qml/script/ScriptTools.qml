pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// The menus and small editors of the page. It moves to where one is wanted.
Item {
    id: root

    required property ScriptPage page
    // The text that last had the keyboard, and the part of it that is being worked on.
    property ProseBox box: null
    property int start
    property int end
    property string sort
    property string codeAddress

    signal keysWanted

    function moveTo(item: Item, point: point): void {
        const at = item.mapToItem(parent, point.x, point.y);
        x = at.x;
        y = at.y;
    }

    function pointAt(text: ProseBox, from: int, to: int): void {
        const place = text.positionToRectangle(from);
        box = text;
        start = from;
        end = to;
        form.address = text.address;
        moveTo(text, Qt.point(place.x, place.y + place.height));
    }

    function backToText(): void {
        if (!box || sorts.visible || values.visible || token.visible)
            return;
        box.forceActiveFocus();
        box.cursorPosition = end;
    }

    function askToInsert(): void {
        pointAt(box, box.selectionStart, box.selectionEnd);
        sorts.open();
    }

    function editToken(text: ProseBox, from: int, to: int): void {
        pointAt(text, from, to);
        form.message = text.prose.messageIn(from, to);
        token.open();
    }

    function putToken(): void {
        end = box.prose.insertMessage(start, end, form.message);
    }

    function spell(text: ProseBox, from: int, to: int): void {
        pointAt(text, from, to);
        const word = text.getText(from, to);
        spelling.options = [...Array.from(Speller.suggestionsFor(word)).map(one => ({value: one, label: one})),
                            {value: "", label: qsTr("Add “%1” to the word list").arg(word), icon: "plus"}];
        spelling.open();
    }

    function askToAdd(): void {
        const item = Window.activeFocusItem;
        if (item)
            moveTo(item, Qt.point(0, Math.min(item.height, 120)));
        additions.options = page.additions();
        additions.open();
    }

    // Conditions and effects open here, and all else in the form.
    function edit(address: string, chip: Item): void {
        if (!/\/(when|effects)\/\d+$/.test(address)) {
            Navigation.reveal(address);
            return;
        }
        if (chip)
            moveTo(chip, Qt.point(0, chip.height));
        codeAddress = address;
        code.open();
    }

    TokenForm {
        id: form
    }
    OptionPopup {
        id: sorts

        options: [{value: "value", label: qsTr("A value"), detail: qsTr("a number or a name"), icon: "hash"},
                  {value: "plural", label: qsTr("One or many"), detail: qsTr("1 coin, 2 coins"), icon: "list"},
                  {value: "select", label: qsTr("He, she or they"), detail: qsTr("words that go by a value"), icon: "users"},
                  {value: "shared", label: qsTr("A shared text"), icon: "scroll-text"},
                  {value: "wording", label: qsTr("Another wording"), detail: qsTr("they take turns"), icon: "message-square"},
                  {value: "brace", label: qsTr("The sign {"), icon: "type"}]
        width: 340

        onClosed: Shared.later(root.backToText)
        onPicked: value => {
            root.sort = value;
            if (value === "wording") {
                const text = root.box;
                root.box = null;
                text.bound.addWordingBeside();
            } else if (value === "brace") {
                root.end = root.box.prose.insertWords(root.start, root.end, "{");
            } else {
                values.options = form.argumentsFor(value);
                values.open();
            }
        }
    }
    OptionPopup {
        id: values

        hint: qsTr("Which value?")
        whenEmpty: root.sort === "shared" ? qsTr("There is no shared text yet. Add one on the World screen.")
                                          : qsTr("No value here fits. Add a variable on the World screen, or cast a person.")
        width: 340

        onClosed: Shared.later(root.backToText)
        onPicked: value => {
            form.message = "";
            form.choose(root.sort, value);
            root.putToken();
            if (form.sort !== "value")
                token.open();
        }
    }
    TokenEditor {
        id: token

        form: form

        onClosed: Shared.later(root.backToText)
        onEdited: root.putToken()
    }
    OptionPopup {
        id: spelling

        onClosed: Shared.later(root.backToText)
        onPicked: value => {
            if (value)
                root.end = root.box.prose.insertWords(root.start, root.end, value);
            else
                Speller.accept(root.box.getText(root.start, root.end));
        }
    }
    OptionPopup {
        id: additions

        onPicked: value => {
            const address = root.page.add(value);
            if (address)
                root.edit(address, null);
        }
    }
    Flyout {
        id: code

        closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
        focus: true
        padding: 8
        width: 400

        onClosed: {
            root.page.dropIfEmpty(root.codeAddress);
            root.keysWanted();
        }
        onOpened: (line.itemAt(0) as CodeLine).takeKeys()

        ColumnLayout {
            anchors.fill: parent
            objectName: "chipEditor"

            Keys.onEnterPressed: code.close()
            Keys.onReturnPressed: code.close()

            Each {
                id: line

                model: code.visible ? 1 : 0

                delegate: CodeLine {
                    address: root.codeAddress
                    isEffect: /\/effects\/\d+$/.test(root.codeAddress)

                    onDisplaced: Shared.later(code.close)
                }
            }
        }
    }
}
