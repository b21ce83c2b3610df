import QtQuick
import Befall

RowButton {
    id: root

    required property var modelData

    focusPolicy: Qt.NoFocus
    objectName: "option " + modelData.label
    text: modelData.label
    width: ListView.view ? ListView.view.width : 0

    Icon {
        name: root.modelData.icon ?? ""
    }
    Words {
        Layout.fillWidth: true
        text: root.modelData.label
    }
    Aside {
        Layout.maximumWidth: root.width * 0.5
        text: root.modelData.detail ?? ""
    }
}
