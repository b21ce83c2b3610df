import QtQuick
import Befall

FormRow {
    id: root

    label: qsTr("Picture")

    onAddressChanged: refusal = ""

    Select {
        Layout.fillWidth: true
        detail: ""
        glyph: String(root.field.picture) || "image"
        label: root.field.text.replace(/^images\//, "")
        objectName: "picture"
        placeholder: drop.containsDrag ? qsTr("Drop it here") : qsTr("Pick or drop one")
        text: root.label
        value: root.field.text
        wrong: root.field.hasError

        onOpening: options = [{value: "", label: qsTr("No picture"), icon: "x"}, ...Shared.catalog.pictures()]
        onPicked: value => {
            root.refusal = "";
            if (value)
                root.field.put(value);
            else
                root.field.clear();
        }

        DropArea {
            id: drop

            anchors.fill: parent

            onDropped: dropped => {
                if (dropped.hasUrls)
                    root.refusal = root.field.takePicture(dropped.urls[0]);
            }
        }
    }
    PushButton {
        glyph: "folder-open"
        objectName: "addPicture"
        tip: qsTr("Add a picture from a file")

        onClicked: Shared.pictureWanted(file => root.refusal = root.field.takePicture(file))
    }
}
