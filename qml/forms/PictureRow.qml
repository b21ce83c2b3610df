pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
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
        placeholder: drop.containsDrag ? qsTr("Drop it here") : qsTr("Pick one, or drop a file")
        text: root.label
        value: root.field.text
        wrong: root.field.problem !== ""

        onOpening: options = [{value: "/", label: qsTr("Add a file…"), icon: "folder-open"},
                              {value: "", label: qsTr("No picture"), icon: "x"}, ...Shared.catalog.pictures()]
        onPicked: value => {
            root.refusal = "";
            if (value === "/")
                chooser.active = true;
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
                    root.refusal = root.field.takePicture(dropped.urls[0]);
            }
        }
        Instantiator {
            id: chooser

            active: false

            delegate: FileDialog {
                nameFilters: [qsTr("Pictures (*.svg *.png *.jpg *.jpeg)")]
                title: qsTr("Add a picture")

                Component.onCompleted: open()
                onAccepted: {
                    root.refusal = root.field.takePicture(selectedFile);
                    chooser.active = false;
                }
                onRejected: chooser.active = false
            }
        }
    }
}
