pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A box for a formula or a text, with colours and completion.
TextBox {
    id: root

    required property Field field
    property bool multiline: false
    property bool selectsWhenWanted: !multiline && language !== "code"

    function suggest(): void {
        if (language !== "plain")
            completer.suggest(field.address, text, cursorPosition, language === "message");
    }

    // Whoever has typed a title means to go on typing, so buttons on the way are passed over.
    function goToNextBox(): void {
        let next = nextItemInFocusChain();
        while (language === "message" && next !== root && next instanceof PushButton)
            next = next.nextItemInFocusChain();
        next.forceActiveFocus(Qt.TabFocusReason);
    }

    function handleKey(event: KeyEvent): void {
        if (completer.takesKey(event))
            return;
        if ((event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && !multiline)
            goToNextBox();
        else if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            nextItemInFocusChain(event.key !== Qt.Key_Backtab).forceActiveFocus(Qt.TabFocusReason);
        else {
            takeEditingKeys(event);
            return;
        }
        event.accepted = true;
    }

    Accessible.name: placeholderText
    bottomPadding: 6
    font: language === "code" ? Theme.code : Theme.body
    implicitHeight: Math.max(multiline ? 46 : Theme.controlHeight, contentHeight + topPadding + bottomPadding)
    isRightToLeft: language === "message" && Document.isSourceRightToLeft
    leftPadding: 8
    rightPadding: 8
    topPadding: 6
    value: field.text

    background: InputFrame {
        focused: root.activeFocus
        hovered: root.hovered
        wrong: root.field.hasError
    }

    Keys.onPressed: event => handleKey(event)
    onActiveFocusChanged: {
        field.finish();
        completer.options = [];
    }
    onEdited: typed => {
        field.type(typed);
        Shared.later(suggest);
    }

    Connections {
        function onWanted(): void {
            if (!root.visible)
                return;
            root.forceActiveFocus();
            if (!root.selectsWhenWanted)
                root.cursorPosition = root.length;
            else
                root.selectAll();
        }

        target: root.field
    }
    Completer {
        id: completer

        box: root

        onTaken: (start, words, cursor) => {
            root.replace(start, root.cursorPosition, words);
            root.cursorPosition = cursor;
        }
    }
}
