import QtQuick
import Befall
import Befall.Model

// Writes the events as a play-test page, as a readable script, or as a spreadsheet.
ConfirmSheet {
    id: root

    // playtest, script or sheet.
    property string what: "script"
    readonly property bool isScript: what === "script"
    readonly property bool isPlaytest: what === "playtest"
    property string scenario
    property string language
    property string group
    property string trouble
    readonly property Sharing sharing: Sharing {
        onFinished: trouble => {
            root.trouble = trouble;
            if (trouble)
                return;
            Workspace.done(qsTr("Wrote %1").arg(file.path));
            root.close();
        }
    }

    function ask(wanted: string): void {
        Shared.finishTyping();
        what = wanted;
        scenario = Preview.scenario;
        trouble = language = group = "";
        file.path = sharing.usualPath(wanted);
        trouble = isPlaytest ? sharing.whyNoPlaytest() : "";
        open();
    }

    acceptName: "writeShared"
    acceptText: qsTr("Save")
    canAccept: file.path.trim() !== "" && !sharing.isBusy
    cancelText: qsTr("Cancel")
    manualPage: isPlaytest ? "playtest.md" : isScript ? "team.md" : "spreadsheets.md"
    message: isPlaytest ? qsTr("One file that plays in any browser, drafts included. Send it, or upload it to itch.io. Testers can leave notes, and send you a recording.")
           : isScript ? qsTr("All events as prose, with their pictures, conditions and effects. It prints well.")
                      : qsTr("A row for each event, choice and outcome. Import the sheet again, and only the cells that were changed come in.")
    title: isPlaytest ? qsTr("Make a play-test page") : isScript ? qsTr("Write a readable script") : qsTr("Export events to a spreadsheet")
    width: 620

    onAccepted: isPlaytest ? sharing.writePlaytest(file.path, scenario, language) : sharing.write(file.path, language, group)
    onClosed: sharing.cancel()
    onOpened: file.takeKeys()

    FormRow {
        label: qsTr("Scenario")
        visible: root.isPlaytest && Shared.play.scenarios.length > 1

        Select {
            Layout.fillWidth: true
            objectName: "shareScenario"
            options: Shared.play.scenarios
            text: qsTr("Scenario")
            value: root.scenario

            onPicked: value => root.scenario = value
        }
    }
    FormRow {
        label: qsTr("Language")
        visible: root.isPlaytest && Shared.lists.languages.length > 1

        Select {
            Layout.fillWidth: true
            objectName: "playtestLanguage"
            options: [{value: "", label: qsTr("All languages")},
                      ...Array.from(Shared.lists.languages).map(one => ({value: one.value, label: one.label, detail: qsTr("a click on a text shows its key")}))]
            text: qsTr("Language")
            value: root.language

            onPicked: value => root.language = value
        }
    }
    RowLayout {
        spacing: 8
        visible: !root.isPlaytest

        Select {
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            objectName: "shareFormat"
            options: root.isScript ? [{value: "html", label: qsTr("Web page")}, {value: "md", label: "Markdown"}]
                                   : [{value: "xlsx", label: qsTr("Excel workbook")}, {value: "csv", label: "CSV"}]
            text: qsTr("Format")
            value: file.path.split(".").pop().toLowerCase()

            onPicked: value => file.path = file.path.replace(/(\.\w*)?$/, "." + value)
        }
        Select {
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            objectName: "shareGroup"
            options: [{value: "", label: qsTr("All groups")}, ...Array.from(Shared.lists.groups).filter(one => one.value)]
            text: qsTr("Group")
            value: root.group

            onPicked: value => root.group = value
        }
        Select {
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            objectName: "shareLanguage"
            options: Shared.lists.languages
            text: qsTr("Language")
            value: root.language || (Shared.lists.languages[0]?.value ?? "")
            visible: root.isScript

            onPicked: value => root.language = value
        }
    }
    FileInput {
        id: file

        isNew: true
        objectName: "shared"
        placeholder: qsTr("File")

        onAccepted: if (root.canAccept) root.accepted()
        onEdited: typed => path = typed
    }
    Note {
        color: Theme.loss
        objectName: "shareTrouble"
        text: root.trouble
        visible: text !== ""
    }
    Busy {
        running: root.sharing.isBusy
        visible: running
    }
}
