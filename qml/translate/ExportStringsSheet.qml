import QtQuick
import Befall
import Befall.Model

ConfirmSheet {
    id: root

    required property string language
    property string format: "xlsx"
    property bool onlyToDo: false
    property string group
    // No group begins with a slash.
    readonly property bool isGlossary: group === "/glossary"
    readonly property var tables: [{value: "xlsx", label: qsTr("Workbook"), detail: "xlsx"}, {value: "csv", label: qsTr("Spreadsheet"), detail: "CSV"}]
    readonly property var otherFormats: [{value: "po", label: "gettext", detail: "PO"}, {value: "xliff", label: "XLIFF 1.2"},
                                         {value: "xliff2", label: "XLIFF 2.0"}, {value: "arb", label: "Flutter", detail: "ARB"},
                                         {value: "godot", label: "Godot", detail: "CSV"}, {value: "unity", label: "Unity", detail: "CSV"}]
    // The file that the user was asked about. It may have come back from a translator.
    property string toReplace
    readonly property StringExchange exchange: StringExchange {}

    function write(): void {
        if (toReplace !== file.path && exchange.exists(file.path)) {
            toReplace = file.path;
            message = qsTr("There is already a file of that name. Replace it, or give another name.");
            return;
        }
        const result = isGlossary ? exchange.exportGlossaryTo(file.path, format, language) : exchange.exportTo(file.path, format, language, onlyToDo, group);
        message = result.error || result.notes;
        if (!result.error)
            Workspace.done(qsTr("Exported to %1").arg(result.path));
        if (!message)
            close();
    }

    function proposePath(): void {
        file.path = exchange.pathFor(format, language, isGlossary);
    }

    acceptName: "writeStrings"
    acceptText: toReplace && toReplace === file.path ? qsTr("Replace the file") : qsTr("Export")
    cancelText: qsTr("Close")
    manualPage: "exchange.md"
    title: qsTr("Export strings")

    onAboutToShow: {
        message = toReplace = group = "";
        proposePath();
    }
    onAccepted: write()
    onOpened: formats.forceActiveFocus(Qt.TabFocusReason)

    FormRow {
        label: qsTr("Format")

        Select {
            id: formats

            Layout.fillWidth: true
            objectName: "format"
            options: root.isGlossary ? root.tables : [...root.tables, ...root.otherFormats]
            text: qsTr("Format")
            value: root.format

            onPicked: value => {
                root.format = value;
                root.proposePath();
            }
        }
    }
    FormRow {
        label: qsTr("Strings")

        Select {
            Layout.fillWidth: true
            objectName: "exportGroup"
            options: [{value: "", label: qsTr("The whole project")}, ...Array.from(Shared.lists.groups).filter(one => one.value !== ""),
                      {value: "/glossary", label: qsTr("Only the glossary"), icon: "list"}]
            text: qsTr("Strings")
            value: root.group

            onPicked: value => {
                const wasGlossary = root.isGlossary;
                root.group = value;
                if (root.isGlossary && root.format !== "csv")
                    root.format = "xlsx";
                if (root.isGlossary !== wasGlossary)
                    root.proposePath();
            }
        }
    }
    Check {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.labelWidth + 8
        objectName: "onlyToDo"
        on: root.onlyToDo
        text: qsTr("Only what is new, changed or a draft")
        visible: !root.isGlossary

        onClicked: root.onlyToDo = !root.onlyToDo
    }
    Note {
        Layout.leftMargin: Theme.labelWidth + 8
        objectName: "quote"
        text: root.visible ? root.exchange.quote(root.language, root.onlyToDo, root.group) : ""
        visible: !root.isGlossary
    }
    FormRow {
        help: qsTr("In the project’s folder, unless you give a full path.")
        label: qsTr("File")

        FileInput {
            id: file

            Layout.fillWidth: true
            isNew: true
            objectName: "export"
            placeholder: qsTr("File")

            onAccepted: root.write()
            onEdited: typed => path = typed
        }
    }
}
