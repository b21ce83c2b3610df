pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// A box for a formula or a text, with colours and completion.
TextBox {
    id: root

    required property Field field
    property bool multiline: false
    property bool selectsWhenWanted: !multiline && language !== "code"
    property var completions: []
    property int chosen: 0
    property bool hasCompleted: false

    function complete(index: int): void {
        const option = completions[index];
        const cursor = option.start + option.value.length;
        replace(option.start, cursorPosition, option.value);
        cursorPosition = option.value.endsWith('""') ? cursor - 1 : cursor;
        completions = [];
        hasCompleted = !option.value.endsWith(" ");
    }

    function suggestAfterEdit(): void {
        if (!hasCompleted)
            suggest();
        hasCompleted = false;
    }

    // Whoever has typed a title means to go on typing, so buttons on the way are passed over.
    function goToNextBox(): void {
        let next = nextItemInFocusChain();
        while (language === "message" && next !== root && next instanceof PushButton)
            next = next.nextItemInFocusChain();
        next.forceActiveFocus(Qt.TabFocusReason);
    }

    function suggest(): void {
        chosen = 0;
        completions = language === "plain" ? [] : Shared.catalog.complete(field.address, text, cursorPosition, language === "message");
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
        else if (enters && !multiline)
            goToNextBox();
        else if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            nextItemInFocusChain(event.key !== Qt.Key_Backtab).forceActiveFocus(Qt.TabFocusReason);
        else {
            completions = [];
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
        completions = [];
    }
    onEdited: typed => {
        field.type(typed);
        Shared.later(suggestAfterEdit);
    }

    Connections {
        function onWanted(): void {
            // The page of the Script view takes the keyboard for the texts that it shows.
            if (!root.visible || (Navigation.view === "script" && /^events\/.*\/(title|label|text)$/.test(root.field.address)
                                  && !/\/(hint|reason|cost_reason)\//.test(root.field.address)))
                return;
            root.forceActiveFocus();
            if (!root.selectsWhenWanted)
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
