pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// Sets the status of the selected events.
RowLayout {
    id: root

    // Empty if they differ.
    required property string status

    spacing: 2

    Each {
        model: [{value: "ready", label: qsTr("Ready"), tip: qsTr("It plays, and goes into the pack")},
                {value: "draft", label: qsTr("Draft"), tip: qsTr("It plays here, but stays out of the pack")},
                {value: "off", label: qsTr("Off"), tip: qsTr("It never happens, and its errors stop nothing")}]

        delegate: PushButton {
            required property var modelData

            current: root.status === modelData.value
            horizontalPadding: 6
            implicitHeight: 24
            objectName: "status " + modelData.value
            plain: true
            text: modelData.label
            tip: modelData.tip

            onClicked: Selection.setStatus(modelData.value)
        }
    }
}
