import QtQuick
import Befall
import Befall.Model

ConfirmSheet {
    id: root

    function write(): void {
        message = ForecastReport.write(file.path);
        if (message)
            return;
        Workspace.done(qsTr("The report is in %1").arg(file.path));
        close();
    }

    acceptName: "writeReport"
    acceptText: qsTr("Save")
    canAccept: file.path.trim() !== ""
    cancelText: qsTr("Cancel")
    manualPage: "forecast.md"
    title: qsTr("Save the report")
    width: 620

    onAccepted: write()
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
                file.path = ForecastReport.usualPath();
                root.open();
            }

            target: Shared
        }
    }
}
