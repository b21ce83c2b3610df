import QtQuick
import QtQuick.Controls.Basic
import Befall

// Shows `value` in colours, and reports what is typed. It grows with what it holds.
TextArea {
    id: root

    property alias value: exact.value
    property alias isRightToLeft: exact.isRightToLeft
    // See Highlighter.
    property string language: "message"
    property var runs: []
    property alias checksSpelling: highlighter.checksSpelling

    signal edited(string text)

    function replace(start: int, end: int, words: string): void {
        exact.replace(start, end, words);
    }

    // Those at which the area itself would change a character, or undo only its own typing.
    function takeEditingKeys(event: KeyEvent): void {
        // Qt 6.4's qmllint does not know StandardKey.
        // qmllint disable unqualified
        if (event.matches(StandardKey.Copy) || event.matches(StandardKey.Cut)) {
            exact.copy(selectionStart, selectionEnd);
            if (event.matches(StandardKey.Cut) && !readOnly)
                replace(selectionStart, selectionEnd, "");
        } else if (event.matches(StandardKey.InsertLineSeparator) && !readOnly) {
            replace(selectionStart, selectionEnd, "\n");
        } else {
            Shared.takeUndoKeys(event);
            return;
        }
        // qmllint enable unqualified
        event.accepted = true;
    }

    Layout.fillWidth: true
    activeFocusOnTab: !readOnly
    color: Theme.text
    font: Theme.body
    horizontalAlignment: isRightToLeft ? TextEdit.AlignRight : undefined
    hoverEnabled: true
    implicitHeight: contentHeight + topPadding + bottomPadding
    implicitWidth: 64
    placeholderTextColor: Theme.muted
    selectByMouse: true
    selectedTextColor: Theme.accentInk
    selectionColor: Theme.accentFill
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap

    ExactText {
        id: exact

        target: root.textDocument

        onEdited: text => root.edited(text)
    }
    Highlighter {
        id: highlighter

        colours: Theme.tones
        language: root.language
        runs: root.runs
        target: root.textDocument
    }
}
