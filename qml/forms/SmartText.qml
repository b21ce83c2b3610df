pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// A box for a formula or a text, with colours and completion. It grows with what it holds.
TextArea {
    id: root

    required property Field field
    // "code", "message" or "plain"
    property string language: "message"
    property bool multiline: false
    property bool quiet: false
    // Whose names it can use, if not its own.
    property string scope: field.address
    property var completions: []
    property int chosen: 0

    function complete(index: int): void {
        const option = completions[index];
        const cursor = option.start + option.value.length;
        field.type(text.slice(0, option.start) + option.value + text.slice(cursorPosition));
        cursorPosition = option.value.endsWith('""') ? cursor - 1 : cursor;
        completions = [];
        if (option.value.endsWith(" "))
            suggest();
    }

    function suggest(): void {
        chosen = 0;
        completions = language === "plain" ? [] : Shared.catalog.complete(scope, text, cursorPosition, language === "message");
    }

    function handleKey(event: KeyEvent): void {
        const count = completions.length;
        const enters = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (count > 0 && (event.key === Qt.Key_Down || event.key === Qt.Key_Up))
            chosen = (chosen + (event.key === Qt.Key_Down ? 1 : count - 1)) % count;
        else if (count > 0 && (enters || event.key === Qt.Key_Tab))
            complete(chosen);
        else if (count > 0 && event.key === Qt.Key_Escape)
            completions = [];
        else if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab || (enters && !multiline))
            nextItemInFocusChain(event.key !== Qt.Key_Backtab).forceActiveFocus(Qt.TabFocusReason);
        else {
            completions = [];
            Shared.takeUndoKeys(event);
            return;
        }
        event.accepted = true;
    }

    Accessible.name: placeholderText
    Layout.fillWidth: true
    activeFocusOnTab: true
    bottomPadding: 6
    color: Theme.text
    font: language === "code" ? Theme.code : Theme.body
    hoverEnabled: true
    implicitHeight: Math.max(multiline && !quiet ? 46 : Theme.controlHeight, contentHeight + topPadding + bottomPadding)
    implicitWidth: 64
    leftPadding: 8
    placeholderTextColor: Theme.muted
    rightPadding: 8
    selectByMouse: true
    selectedTextColor: Theme.accentInk
    selectionColor: Theme.accent
    text: field.text
    textFormat: TextEdit.PlainText
    topPadding: 6
    wrapMode: TextEdit.Wrap

    background: InputFrame {
        focused: root.activeFocus
        hovered: root.hovered
        quiet: root.quiet
        wrong: root.field.problem !== "" && !root.field.isWarning
    }

    Keys.onPressed: event => handleKey(event)
    onActiveFocusChanged: {
        field.finish();
        completions = [];
    }
    onTextChanged: {
        const typed = Shared.editIn(root, field.text);
        if (typed === null)
            return;
        field.type(typed);
        Shared.later(suggest);
    }

    Highlighter {
        colours: Theme.tones
        language: root.language
        target: root.textDocument
    }
    Connections {
        function onWanted(): void {
            if (!root.visible)
                return;
            root.forceActiveFocus();
            if (root.multiline || root.language === "code")
                root.cursorPosition = root.length;
            else
                root.selectAll();
        }

        target: root.field
    }
    Instantiator {
        active: root.completions.length > 0 && root.activeFocus

        delegate: Flyout {
            parent: root
            closePolicy: Popup.NoAutoClose
            width: Math.max(root.width, 280)

            contentItem: List {
                currentIndex: root.chosen
                implicitHeight: Math.min(count, 7) * Theme.controlHeight
                model: root.completions

                delegate: OptionRow {
                    required property int index

                    current: index === root.chosen

                    onClicked: root.complete(index)
                }
            }

            Component.onCompleted: open()
        }
    }
}
