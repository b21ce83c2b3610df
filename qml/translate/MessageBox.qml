import QtQuick
import QtQuick.Controls.Basic
import Befall

// Shows `value` with its arguments coloured, and reports what is typed.
TextArea {
    id: root

    property string value
    property string language: "message"
    property var runs: []
    property bool isRightToLeft: false

    signal edited(string text)
    signal entered

    Layout.fillWidth: true
    activeFocusOnTab: !readOnly
    color: Theme.text
    font: Theme.body
    horizontalAlignment: isRightToLeft ? TextEdit.AlignRight : undefined
    hoverEnabled: true
    implicitHeight: contentHeight + topPadding + bottomPadding
    implicitWidth: 64
    leftPadding: readOnly ? 0 : 8
    padding: readOnly ? 0 : 6
    placeholderTextColor: Theme.muted
    selectByMouse: true
    selectedTextColor: Theme.accentInk
    selectionColor: Theme.accent
    text: value
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap

    background: InputFrame {
        focused: root.activeFocus
        hovered: root.hovered
        visible: !root.readOnly
    }

    Keys.onPressed: event => {
        const enters = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            nextItemInFocusChain(event.key === Qt.Key_Tab).forceActiveFocus(Qt.TabFocusReason);
        else if (enters && !(event.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)))
            entered();
        else
            return Shared.takeUndoKeys(event);
        event.accepted = true;
    }
    onTextChanged: {
        const typed = Shared.editIn(root, value);
        if (typed !== null)
            edited(typed);
    }

    Highlighter {
        colours: Theme.tones
        language: root.language
        runs: root.runs
        target: root.textDocument
    }
}
