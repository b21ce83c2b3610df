pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Shows what a file would change before it changes anything.
ConfirmSheet {
    id: root

    property alias path: file.text
    property string language
    property string encoding
    readonly property StringExchange exchange: StringExchange {}
    readonly property importFacts facts: exchange.facts
    readonly property var asked: [visible ? path : "", language, encoding]

    signal browseWanted

    acceptName: "applyImport"
    acceptText: qsTr("Import")
    canAccept: exchange.rows.count > 0 && !exchange.isBusy
    cancelText: qsTr("Cancel")
    manualPage: "exchange.md"
    title: qsTr("Import translations")
    width: Math.min(960, (parent?.Window.width ?? 1040) - 80)

    onAccepted: {
        const news = qsTr("Imported %n translation(s). Ctrl+Z undoes that.", "", facts.taken);
        exchange.apply();
        close();
        Workspace.done(news);
    }
    onAskedChanged: Shared.later(() => exchange.preview(asked[0], asked[1], asked[2]))
    onClosed: language = encoding = ""
    onOpened: file.forceActiveFocus()

    RowLayout {
        spacing: 8

        Input {
            id: file

            Layout.fillWidth: true
            objectName: "importPath"
            placeholderText: qsTr("A PO, XLIFF, ARB, xlsx or CSV file")
        }
        PushButton {
            glyph: "folder-open"
            text: qsTr("Choose…")

            onClicked: root.browseWanted()
        }
    }
    RowLayout {
        spacing: 8
        visible: root.language !== "" || root.encoding !== "" || root.facts.code.endsWith("language") || root.facts.code === "encoding"

        Select {
            Layout.preferredWidth: 240
            placeholder: qsTr("Which language is it?")
            value: root.language

            onOpening: options = Shared.catalog.allLanguages()
            onPicked: value => root.language = value
        }
        EncodingSelect {
            value: root.encoding

            onPicked: value => root.encoding = value
        }
    }
    ImportColumns {
        exchange: root.exchange
    }
    RowLayout {
        spacing: 8
        visible: root.path !== ""

        Paragraph {
            color: root.facts.error ? Theme.loss : Theme.text
            objectName: "importSummary"
            text: root.exchange.isBusy ? qsTr("Reading…") : root.facts.error
                || qsTr("To update: %1 · conflicts: %2 · unchanged: %3 · unmatched: %4").arg(root.facts.taken).arg(root.facts.conflicts)
                    .arg(root.facts.unchanged).arg(root.facts.unmatched)
        }
        PushButton {
            objectName: "keepAllMine"
            text: qsTr("Keep mine in conflicts")
            visible: root.facts.conflicts > 1

            onClicked: root.exchange.pickInConflicts(false)
        }
        PushButton {
            objectName: "takeAllTheirs"
            text: qsTr("Take theirs in conflicts")
            visible: root.facts.conflicts > 1

            onClicked: root.exchange.pickInConflicts(true)
        }
    }
    List {
        id: notes

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 68)
        model: root.exchange.notes
        spacing: 2
        visible: count > 0

        delegate: Note {
            required property string row

            color: Theme.accent
            objectName: "importNote"
            text: row
            width: notes.width - 10
        }
    }
    RowLayout {
        Layout.rightMargin: 10
        Layout.topMargin: 4
        spacing: 8
        visible: list.count > 0

        Caption {
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            words: qsTr("Mine, in the project")
        }
        Caption {
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            words: qsTr("Theirs, in the file")
        }
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Math.max(contentHeight, 60), Math.max(120, Window.height - y - 170))
        model: root.exchange.rows
        visible: count > 0

        delegate: ImportRow {
            required property int index

            width: list.width - 10

            onPicked: takesTheirs => root.exchange.pick(index, takesTheirs)
        }
    }
}
