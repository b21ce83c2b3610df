import QtQuick
import QtQuick.Dialogs
import Befall
import Befall.Model

Sheet {
    id: root

    property var plan: ({path: "", withStandIns: false, withPictures: true, standIns: "", errors: 0, events: 0, allEvents: 0, languages: "",
                         start: ""})
    property bool withStandIns
    property bool withPictures
    readonly property bool blocked: plan.errors > 0

    function write(): void {
        if (path.text.trim() !== "" && Workspace.exportPack(path.text, withStandIns, withPictures))
            close();
    }

    message: blocked ? qsTr("The project has errors: %1. A game could not play it, so mend them first.").arg(plan.errors)
                     : qsTr("One file that your game plays. Events: %1. Languages: %2.").arg(withStandIns ? plan.allEvents : plan.events).arg(plan.languages)
                       + (plan.start ? " " + qsTr("Unless the game picks another scenario, it starts from “%1”, the first by id.").arg(plan.start) : "")
    title: qsTr("Export pack")
    width: 560

    buttons: [
        PushButton {
            text: qsTr("Cancel")

            onClicked: root.close()
        },
        PushButton {
            objectName: "showProblems"
            primary: true
            text: qsTr("Show the errors")
            visible: root.blocked

            onClicked: {
                root.close();
                Shared.problemsWanted();
            }
        },
        PushButton {
            enabled: path.text.trim() !== ""
            objectName: "writePack"
            primary: true
            text: qsTr("Export")
            visible: !root.blocked

            onClicked: root.write()
        }
    ]

    onAboutToShow: {
        plan = Workspace.exportPlan();
        path.text = plan.path;
        withStandIns = String(plan.withStandIns) === "true";
        withPictures = String(plan.withPictures) === "true";
    }
    onOpened: {
        path.forceActiveFocus();
        path.cursorPosition = path.length;
    }

    RowLayout {
        spacing: 8
        visible: !root.blocked

        Input {
            id: path

            Layout.fillWidth: true
            objectName: "packPath"
            placeholderText: qsTr("Where the pack goes")

            onAccepted: root.write()
        }
        PushButton {
            text: qsTr("Choose…")

            onClicked: chooser.open()

            FileDialog {
                id: chooser

                defaultSuffix: "json"
                fileMode: FileDialog.SaveFile

                onAccepted: path.text = Workspace.localPath(selectedFile)
            }
        }
    }
    Check {
        Layout.fillWidth: true
        on: root.withPictures
        text: qsTr("Copy the pictures beside it")
        visible: !root.blocked

        onClicked: root.withPictures = !on
    }
    Check {
        Layout.fillWidth: true
        objectName: "withStandIns"
        on: root.withStandIns
        text: qsTr("Keep the stand-in pools (%1), so that it plays as the preview does").arg(root.plan.standIns)
        visible: !root.blocked && root.plan.standIns !== ""

        onClicked: root.withStandIns = !on
    }
}
