import QtQuick
import Befall

PopMenu {
    id: root

    required property var actions

    Each {
        model: root.actions

        delegate: PopMenuItem {
            required property var modelData

            enabled: modelData.enabled
            keys: modelData.keys ?? modelData.shortcut
            objectName: "item " + text
            text: modelData.text

            // Once the menu has given the keyboard back.
            onTriggered: Shared.later(() => modelData.trigger())
        }
    }
}
