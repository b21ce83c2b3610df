pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// Shows what a spreadsheet would change before it changes anything.
ConfirmSheet {
    id: root

    readonly property EventImport sheet: EventImport {
        isActive: root.visible
    }
    readonly property sheetFacts facts: sheet.facts

    function ask(pastedRows: string): void {
        Shared.finishTyping();
        sheet.begin(pastedRows);
        open();
    }

    acceptName: "applyEvents"
    acceptText: qsTr("Import")
    canAccept: changes.count > 0 && !sheet.isBusy
    cancelText: qsTr("Cancel")
    manualPage: "spreadsheets.md"
    message: sheet.path || sheet.pasted ? ""
        : qsTr("Each row is an event. The columns go by their headings, such as Title, Text, Conditions and Effects. Write conditions as “Money > 40”, and effects as “Food -50”. Choices stand in columns such as “Choice 1” and “Choice 1 effects”.")
    title: sheet.pasted ? qsTr("Paste rows") : qsTr("Import events from a spreadsheet")
    width: Math.min(1040, (parent?.Window.width ?? 1120) - 80)

    onAccepted: {
        sheet.apply();
        close();
    }
    onOpened: if (file.visible) file.takeKeys()

    FileInput {
        id: file

        objectName: "events"
        path: root.sheet.path
        placeholder: qsTr("An xlsx or CSV file")
        visible: root.sheet.pasted === ""

        onEdited: typed => root.sheet.path = typed
    }
    EncodingSelect {
        value: root.sheet.encoding
        visible: root.facts.needsEncoding || value !== ""

        onPicked: value => root.sheet.encoding = value
    }
    GridView {
        id: columns

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 3 * cellHeight)
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        cellHeight: 50
        cellWidth: Math.floor(width / 6)
        clip: true
        currentIndex: -1
        model: root.facts.columns.length
        visible: count > 0

        ScrollBar.vertical: ThinBar {}
        delegate: ColumnLayout {
            id: column

            required property int index
            readonly property sheetColumn shown: root.facts.columnsAt(index)

            spacing: 2
            width: columns.cellWidth - 8

            Aside {
                Layout.fillWidth: true
                text: column.shown.heading
            }
            Select {
                Layout.fillWidth: true
                objectName: "column " + column.shown.heading
                options: root.sheet.roles
                placeholder: qsTr("What is it?")
                text: qsTr("What “%1” holds").arg(column.shown.heading)
                value: column.shown.role
                wrong: value === ""

                onPicked: value => root.sheet.setRole(column.shown.heading, value)
            }
        }
    }
    Paragraph {
        color: root.facts.error ? Theme.loss : Theme.text
        font: Theme.medium
        objectName: "eventsSummary"
        text: root.sheet.isBusy ? qsTr("Reading…") : root.facts.error || root.facts.summary
        visible: text !== ""
    }
    RowLayout {
        spacing: 12
        visible: names.count > 0

        Words {
            Layout.alignment: Qt.AlignTop
            Layout.minimumHeight: 24
            text: qsTr("Add as new variables:")
        }
        GridView {
            id: names

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 2.5 * cellHeight)
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0
            cellHeight: 24
            cellWidth: Math.floor(width / 5)
            clip: true
            currentIndex: -1
            model: root.facts.newNames.length

            ScrollBar.vertical: ThinBar {}
            delegate: Check {
                required property int index
                readonly property newVariable name: root.facts.newNamesAt(index)

                clip: true
                height: names.cellHeight
                objectName: "addVariable " + name.label
                on: name.isWanted
                text: name.label
                width: names.cellWidth - 8

                onClicked: root.sheet.toggleVariable(name.id)
            }
        }
    }
    Check {
        Layout.fillWidth: true
        objectName: "takeConflicts"
        on: root.sheet.takesConflicts
        text: qsTr("Take the sheet’s cell where the project has changed too")
        visible: root.facts.conflicts > 0

        onClicked: root.sheet.takesConflicts = !on
    }
    Check {
        Layout.fillWidth: true
        objectName: "typosOnly"
        on: root.sheet.typosOnly
        text: qsTr("Typos only: keep the translations of these texts current")
        visible: root.facts.changesTranslated

        onClicked: root.sheet.typosOnly = !on
    }
    List {
        id: notes

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 84)
        model: root.sheet.notes
        spacing: 2
        visible: count > 0

        delegate: Note {
            required property string row

            color: Theme.accent
            objectName: "eventsNote"
            text: row
            width: notes.width - 10
        }
    }
    List {
        id: changes

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, Math.max(84, Window.height - y - 190))
        model: root.sheet.rows
        visible: count > 0

        delegate: DifferenceLine {
            focusPolicy: Qt.NoFocus
            horizontalPadding: 0
            hoverEnabled: false
            width: changes.width - 10
        }
    }
}
