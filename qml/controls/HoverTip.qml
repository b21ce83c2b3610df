pragma ComponentBehavior: Bound

import QtQuick
import Befall

// A tip that is made only while it is `active`, for items of which there are many.
Instantiator {
    id: root

    required property Item owner
    property string text

    delegate: Tip {
        id: tip

        delay: 0
        parent: root.owner
        text: root.text

        // The tip's own delay would open it even if its owner's row had been removed meanwhile.
        Timer {
            interval: Theme.tipDelay
            running: true

            onTriggered: if (Delegates.isInWindow(root.owner)) tip.open()
        }
    }
}
