import QtQuick
import Befall

// A line for a number or a formula, with completion.
Input {
    id: root

    // Of the field whose names it may use. With none, it completes nothing.
    property string address
    // Whether the project holds what is typed, so that undo belongs to the project.
    property bool isLive: true

    Keys.onPressed: event => {
        if (!completer.takesKey(event) && (isLive || !text))
            Shared.takeUndoKeys(event);
    }
    onActiveFocusChanged: completer.options = []
    onTextEdited: if (address) completer.suggest(address, text, cursorPosition, false)

    Completer {
        id: completer

        box: root

        onTaken: (start, words, cursor) => {
            root.remove(start, root.cursorPosition);
            root.insert(start, words);
            root.cursorPosition = cursor;
            hasCompleted = true;
            root.textEdited();
        }
    }
}
