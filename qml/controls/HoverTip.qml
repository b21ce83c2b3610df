pragma ComponentBehavior: Bound

import QtQuick
import Befall

// A tip that is made only while it is `active`, for items of which there are many.
Instantiator {
    id: root

    required property Item owner
    property string text

    delegate: Tip {
        parent: root.owner
        text: root.text

        Component.onCompleted: open()
    }
}
