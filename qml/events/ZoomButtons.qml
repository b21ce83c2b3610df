import QtQuick
import Befall
import Befall.Model

RowLayout {
    id: root

    required property Camera camera

    spacing: 6

    Rectangle {
        border.color: Theme.edge
        color: Theme.control
        implicitHeight: Theme.controlHeight
        implicitWidth: 96
        radius: Theme.radius

        RowLayout {
            anchors.fill: parent
            anchors.margins: 2
            spacing: 0

            IconButton {
                glyph: "minus"
                objectName: "zoomOut"
                tip: qsTr("Zoom out (Ctrl+−)")

                onClicked: root.camera.zoomBy(0.8)
            }
            Words {
                Layout.fillWidth: true
                color: Theme.muted
                horizontalAlignment: Text.AlignHCenter
                objectName: "zoom"
                text: Math.max(1, Math.round(root.camera.zoom * 100)) + "%"
            }
            IconButton {
                glyph: "plus"
                objectName: "zoomIn"
                tip: qsTr("Zoom in (Ctrl+=)")

                onClicked: root.camera.zoomBy(1.25)
            }
        }
    }
    PushButton {
        glyph: "scan"
        objectName: "fit"
        tip: qsTr("Show all (Ctrl+0)")

        onClicked: root.camera.showAll()
    }
}
