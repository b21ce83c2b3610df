pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// The menus and small editors of one text. It moves to where one is wanted.
Item {
    id: root

    required property TextArea box
    required property ProseText prose
    required property Field field
    // Further entries of the Insert menu.
    property var extras: []
    // The part of the text that is being worked on.
    property int start
    property int end
    property string sort

    signal chose(string extra)

    function pointAt(from: int, to: int): void {
        const place = box.positionToRectangle(from);
        start = from;
        end = to;
        form.address = field.address;
        x = place.x;
        y = place.y + place.height;
    }

    function backToText(): void {
        if (sort === "gone" || sorts.visible || values.visible || token.visible)
            return;
        box.forceActiveFocus();
        box.cursorPosition = end;
    }

    function askToInsert(): void {
        pointAt(box.selectionStart, box.selectionEnd);
        sort = "";
        sorts.options = [{value: "(value)", label: qsTr("A value"), detail: qsTr("a number or a name"), icon: "hash"},
                         {value: "(plural)", label: qsTr("One or many"), detail: qsTr("1 coin, 2 coins"), icon: "list"},
                         {value: "(select)", label: qsTr("He, she or they"), detail: qsTr("words that go by a value"), icon: "users"},
                         {value: "(shared)", label: qsTr("A shared text"), icon: "scroll-text"},
                         {value: "(wording)", label: qsTr("Another wording"), detail: qsTr("they take turns"), icon: "message-square"},
                         {value: "(brace)", label: qsTr("The sign {"), icon: "type"}, ...extras, ...form.argumentsFor("value")];
        sorts.open();
    }

    function insert(argument: string): void {
        form.message = "";
        form.choose(sort, argument);
        putToken();
        if (form.sort !== "value")
            token.open();
    }

    function editToken(from: int, to: int): void {
        pointAt(from, to);
        sort = "";
        form.message = prose.messageIn(from, to);
        token.open();
    }

    function putToken(): void {
        end = prose.insertMessage(start, end, form.message);
    }

    function spell(from: int, to: int): void {
        pointAt(from, to);
        sort = "";
        const word = box.getText(from, to);
        spelling.options = [...Array.from(Speller.suggestionsFor(word)).map(one => ({value: one, label: one})),
                            {value: "", label: qsTr("Add “%1” to the word list").arg(word), icon: "plus"}];
        spelling.open();
    }

    TokenForm {
        id: form
    }
    OptionPopup {
        id: sorts

        // Whoever types {gold} from habit gets that value.
        closer: "}"
        hint: qsTr("Search, or type the name of a value")
        width: 340

        onClosed: Shared.later(root.backToText)
        onPicked: value => {
            root.sort = value.startsWith("(") ? value.slice(1, -1) : "value";
            if (!value.startsWith("(")) {
                root.insert(value);
            } else if (root.sort === "brace") {
                root.end = root.prose.insertWords(root.start, root.end, "{");
            } else if (root.sort === "wording") {
                root.sort = "gone";
                root.field.addWordingBeside();
            } else if (root.extras.some(extra => extra.value === value)) {
                root.sort = "gone";
                root.chose(value);
            } else {
                values.options = form.argumentsFor(root.sort);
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
        onPicked: value => root.insert(value)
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
                root.end = root.prose.insertWords(root.start, root.end, value);
            else
                Speller.accept(root.box.getText(root.start, root.end));
        }
    }
}
