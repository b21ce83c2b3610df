import QtQuick
import Befall
import Befall.Model

// A list whose delegates are FoldingItems. One at a time is open.
ListSection {
    id: root

    property int opened: -1

    function addOpened(named: var): void {
        opened = list.count;
        list.appendNamed(named);
    }

    Connections {
        function onRevealing(address: string): void {
            if (address.startsWith(root.address + "/"))
                root.opened = parseInt(address.slice(root.address.length + 1));
        }

        target: Navigation
    }
}
