import QtQuick
import Befall

FormRow {
    id: root

    // For a property of the type `file`.
    property bool isAnyFile: false
    property bool offersIcons: false

    help: qsTr("Pick one, or drop a file here. It is copied into the project.")
    label: qsTr("Picture")

    onAddressChanged: refusal = ""

    Select {
        Layout.fillWidth: true
        detail: ""
        glyph: root.isAnyFile ? "package" : String(root.field.picture) || "image"
        label: root.field.text.replace(/^images\//, "")
        objectName: "picture"
        placeholder: drop.containsDrag ? qsTr("Drop it here") : qsTr("Pick or drop one")
        text: root.label
        value: root.field.text
        wrong: root.field.hasError

        onOpening: options = [{value: "", label: root.isAnyFile ? qsTr("No file") : qsTr("No picture"), icon: "x"},
                                ...(root.offersIcons ? Shared.catalog.icons() : []), ...Shared.catalog.pictures(root.isAnyFile)]
        onPicked: value => {
            root.refusal = "";
            if (value.startsWith("+"))
                root.refusal = root.field.takeIcon(value.slice(1));
            else if (value)
                root.field.put(value);
            else
                root.field.clear();
        }

        DropArea {
            id: drop

            anchors.fill: parent

            onDropped: dropped => {
                if (dropped.hasUrls)
                    root.refusal = root.field.takePicture(dropped.urls[0], root.isAnyFile);
            }
        }
    }
    PushButton {
        glyph: "folder-open"
        objectName: "addPicture"
        tip: root.isAnyFile ? qsTr("Add a file") : qsTr("Add a picture from a file")

        onClicked: Shared.pictureWanted(file => root.refusal = root.field.takePicture(file, root.isAnyFile), root.isAnyFile)
    }
}
