pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// A text that players read. What the game fills in stands as tokens, which are edited as wholes.
TextArea {
    id: root

    required property Field field
    // Enter leaves it.
    property bool isOneLine: false
    // Whether it answers when its field is asked to take the keyboard.
    property bool answersWanted: true
    // See ProseTools.
    property var extras: []
    property int lastPosition: 0

    signal chose(string extra)

    function tools(): ProseTools {
        madeTools.holds = true;
        return madeTools.itemAt(0) as ProseTools;
    }

    function emphasise(style: string): void {
        const [start, end] = [selectionStart, selectionEnd];
        shown.emphasise(style, start, end);
        select(start, end);
    }

    // Gives whether there was a token or a misspelled word.
    function openAt(position: int): bool {
        const token = shown.tokenAt(position).length > 0 ? shown.tokenAt(position) : shown.tokenAt(position - 1);
        const mistake = shown.mistakeAt(position);
        if (token.length > 0)
            tools().editToken(token[0], token[1]);
        else if (mistake.length > 0)
            tools().spell(mistake[0], mistake[1]);
        return token.length + mistake.length > 0;
    }

    // Whoever has typed a title means to go on typing, so buttons on the way are passed over.
    function goToNextBox(): void {
        let next = nextItemInFocusChain();
        while (next !== root && (next instanceof PushButton || next.objectName === "chip"))
            next = next.nextItemInFocusChain();
        next.forceActiveFocus(Qt.TabFocusReason);
    }

    function handleKey(event: KeyEvent): void {
        const enters = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        // Qt 6.4's qmllint does not know StandardKey.
        // qmllint disable unqualified
        if (event.matches(StandardKey.Copy) || event.matches(StandardKey.Cut)) {
            shown.copy(selectionStart, selectionEnd);
            if (event.matches(StandardKey.Cut))
                cursorPosition = shown.insertWords(selectionStart, selectionEnd, "");
        } else if (event.matches(StandardKey.Paste)) {
            cursorPosition = shown.paste(selectionStart, selectionEnd);
        } else if (event.matches(StandardKey.Bold) || event.matches(StandardKey.Italic)) {
            emphasise(event.matches(StandardKey.Bold) ? "b" : "i");
            // qmllint enable unqualified
        } else if (event.text === "{") {
            tools().askToInsert();
        } else if (event.key === Qt.Key_Menu || (enters && event.modifiers & Qt.AltModifier)) {
            if (!openAt(cursorPosition))
                tools().askToInsert();
        } else if (enters && isOneLine) {
            goToNextBox();
        } else if (enters) {
            cursorPosition = shown.insertWords(selectionStart, selectionEnd, "\n");
        } else if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab) {
            nextItemInFocusChain(event.key === Qt.Key_Tab).forceActiveFocus(Qt.TabFocusReason);
        } else {
            Shared.takeUndoKeys(event);
            return;
        }
        event.accepted = true;
    }

    Accessible.name: placeholderText
    Layout.fillWidth: true
    activeFocusOnTab: true
    color: Theme.text
    font: Theme.body
    horizontalAlignment: Document.isSourceRightToLeft ? TextEdit.AlignRight : undefined
    implicitHeight: contentHeight + topPadding + bottomPadding
    implicitWidth: 64
    persistentSelection: false
    placeholderTextColor: Theme.muted
    selectByMouse: true
    selectedTextColor: Theme.accentInk
    selectionColor: Theme.accentFill
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap

    Keys.onPressed: event => handleKey(event)
    // Ctrl+I would import translations.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_I && event.modifiers === Qt.ControlModifier
    onActiveFocusChanged: field.finish()
    onCursorPositionChanged: {
        const token = shown.tokenAt(cursorPosition);
        if (selectionStart === selectionEnd && token.length > 0 && cursorPosition > token[0] && Math.abs(cursorPosition - lastPosition) === 1
                && (lastPosition === token[0] || lastPosition === token[1]) && length === shown.shownLength())
            cursorPosition = lastPosition === token[0] ? token[1] : token[0];
        lastPosition = cursorPosition;
    }
    onReleased: event => {
        const position = positionAt(event.x, event.y);
        const token = shown.tokenAt(position);
        if (event.button === Qt.RightButton)
            openAt(position);
        else if (selectionStart === selectionEnd && token.length > 0 && position > token[0])
            tools().editToken(token[0], token[1]);
    }

    Connections {
        function onWanted(): void {
            if (!root.visible || !root.answersWanted)
                return;
            root.forceActiveFocus();
            if (root.isOneLine)
                root.selectAll();
            else
                root.cursorPosition = root.length;
        }

        target: root.field
    }
    When {
        id: madeTools

        delegate: ProseTools {
            box: root
            extras: root.extras
            field: root.field
            prose: shown

            onChose: extra => root.chose(extra)
        }
    }
    ProseText {
        id: shown

        mistakeColour: Theme.loss
        target: root.textDocument
        tokenColour: Theme.choice
        value: root.field.text

        onEdited: message => root.field.type(message)
    }
}
