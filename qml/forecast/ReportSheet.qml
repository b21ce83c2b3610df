import QtQuick
import Befall
import Befall.Model

Sheet {
    id: root

    function write(): void {
        message = Outlook.writeReport(file.path);
        if (message)
            return;
        Workspace.done(qsTr("The report is in %1").arg(file.path));
        close();
    }

    title: qsTr("Save the report")
    width: 620

    buttons: [
        PushButton {
            text: qsTr("Cancel")

            onClicked: root.close()
        },
        PushButton {
            enabled: file.path.trim() !== ""
            objectName: "writeReport"
            primary: true
            text: qsTr("Save")

            onClicked: root.write()
        }
    ]

    onOpened: file.takeKeys()

    FileInput {
        id: file

        isNew: true
        objectName: "page"
        placeholder: qsTr("File")

        onAccepted: root.write()
        onEdited: typed => path = typed

        Connections {
            function onReportWanted(): void {
                root.message = "";
                file.path = Outlook.reportPath();
                root.open();
            }

            target: Shared
        }
    }
}
