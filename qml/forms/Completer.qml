pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall

// Offers the names that fit what is being typed into `box`.
Instantiator {
    id: root

    required property Item box
    property var options: []
    property int chosen: 0
    property bool hasCompleted: false

    // `words` take the place of what lies between `start` and the cursor.
    signal taken(int start, string words, int cursor)

    // Call it after each edit.
    function suggest(address: string, text: string, cursor: int, isMessage: bool): void {
        chosen = 0;
        options = hasCompleted ? [] : Shared.catalog.complete(address, text, cursor, isMessage);
        hasCompleted = false;
    }

    function take(index: int): void {
        const option = options[index];
        options = [];
        hasCompleted = !option.value.endsWith(" ");
        taken(option.start, option.value, option.start + option.value.length - (option.value.endsWith('""') ? 1 : 0));
    }

    function takesKey(event: KeyEvent): bool {
        const count = options.length;
        event.accepted = count > 0 && [Qt.Key_Down, Qt.Key_Up, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Tab, Qt.Key_Escape].includes(event.key);
        if (!event.accepted || event.key === Qt.Key_Escape)
            options = [];
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Up)
            chosen = (chosen + (event.key === Qt.Key_Down ? 1 : count - 1)) % count;
        else
            take(chosen);
        return event.accepted;
    }

    active: options.length > 0 && box.activeFocus

    delegate: Flyout {
        parent: root.box
        closePolicy: Popup.NoAutoClose
        width: Math.max(root.box.width, 280)

        contentItem: List {
            currentIndex: root.chosen
            implicitHeight: Math.min(count, 7) * Theme.controlHeight
            model: root.options

            delegate: OptionRow {
                required property int index

                current: index === root.chosen

                onClicked: root.take(index)
            }
        }

        Component.onCompleted: open()
    }
}
