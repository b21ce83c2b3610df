import QtQuick
import Befall
import Befall.Model

// A row for each item of the list at `address`.
LongColumn {
    id: root

    required property string address

    Layout.fillWidth: true
    // Or the form would leave a gap for it.
    visible: count > 0

    onRevealedTooSoon: Navigation.revealAgain()

    Connections {
        function onRevealing(address: string): void {
            if (address.startsWith(root.address + "/"))
                root.reveal(parseInt(address.slice(root.address.length + 1)));
        }

        target: Navigation
    }
}
