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
    // Empty to let the file tell.
    property string use
    readonly property StringExchange exchange: StringExchange {}
    readonly property importFacts facts: exchange.facts
    readonly property var asked: [visible ? path : "", language, encoding, use]

    signal browseWanted

    function prefill(): void {
        path = Document.folder;
        language = Shared.translationLanguage;
        use = "memory";
        open();
    }

    acceptName: "applyImport"
    acceptText: qsTr("Import")
    canAccept: exchange.rows.count + facts.questions > 0 && !exchange.isBusy
    cancelText: qsTr("Cancel")
    manualPage: "exchange.md"
    message: facts.use === "memory" ? qsTr("Each string that has no translation gets a draft, if a source there is much the same. Take them from this project, from another project’s folder, or from a file such as TMX.") : ""
    title: facts.use === "memory" ? qsTr("Pre-fill from similar translations") : qsTr("Import translations")
    width: Math.min(960, (parent?.Window.width ?? 1040) - 80)

    onAccepted: {
        const news = qsTr("Imported %n translation(s). Ctrl+Z undoes that.", "", facts.taken);
        exchange.apply();
        close();
        Workspace.done(news);
    }
    onAskedChanged: Shared.later(() => exchange.preview(asked[0], asked[1], asked[2], asked[3]))
    onClosed: {
        if (path === Document.folder)
            path = "";
        language = encoding = use = "";
    }
    onOpened: file.forceActiveFocus()

    RowLayout {
        spacing: 8

        Input {
            id: file

            Layout.fillWidth: true
            objectName: "importPath"
            placeholderText: qsTr("A PO, XLIFF, ARB, xlsx, CSV or TMX file")
        }
        PushButton {
            glyph: "folder-open"
            text: qsTr("Choose…")

            onClicked: root.browseWanted()
        }
        Select {
            Layout.preferredWidth: 220
            objectName: "importUse"
            options: [{value: "translations", label: qsTr("As translations")}, {value: "memory", label: qsTr("As drafts, by likeness")},
                      {value: "glossary", label: qsTr("As a glossary")}]
            text: qsTr("How to take the file")
            value: root.facts.use

            onPicked: value => root.use = value
        }
    }
    RowLayout {
        spacing: 8
        visible: root.language !== "" || root.encoding !== "" || root.facts.code.endsWith("language") || root.facts.code === "encoding"

        Select {
            Layout.preferredWidth: 240
            placeholder: qsTr("Which language is it?")
            options: root.language ? Shared.catalog.allLanguages() : []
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
                || (root.facts.use === "memory" ? qsTr("Drafts to make: %1").arg(root.facts.taken) : "")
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
