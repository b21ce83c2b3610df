import QtQuick
import Befall

RowLayout {
    id: root

    property string stage
    readonly property var look: ({
        missing: ["circle-dashed", "plain", qsTr("Missing")],
        outdated: ["history", "warning", qsTr("Outdated")],
        draft: ["pencil", "choice", qsTr("Draft")],
        check: ["triangle-alert", "error", qsTr("Check")],
        reviewed: ["badge-check", "gain", qsTr("Reviewed")]
    })[stage] ?? ["circle-check", "gain", ""]

    Layout.fillWidth: false
    spacing: 4

    Icon {
        colour: Theme.tones[root.look[1]]
        name: root.look[0]
    }
    Words {
        Layout.fillWidth: true
        objectName: "state"
        text: root.look[2]
    }
}
