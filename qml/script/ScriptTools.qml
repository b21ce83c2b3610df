pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// The menu that adds to the page, and the editor of a chip. It moves to where one is wanted.
Item {
    id: root

    required property ScriptPage page
    property string codeAddress

    signal keysWanted

    function moveTo(item: Item, point: point): void {
        const at = item.mapToItem(parent, point.x, point.y);
        x = at.x;
        y = at.y;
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
