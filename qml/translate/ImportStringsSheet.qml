pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Shows what a file would change before it changes anything.
Sheet {
    id: root

    property alias path: file.text
    property string language
    property string encoding
    readonly property StringExchange exchange: StringExchange {}
    readonly property var facts: exchange.facts
    readonly property var asked: [visible ? path : "", language, encoding]

    signal browseWanted

    title: qsTr("Import translations")
    width: 760

    buttons: [
        PushButton {
            text: qsTr("Cancel")

            onClicked: root.close()
        },
        PushButton {
            enabled: root.exchange.rows.count > 0 && !root.exchange.isBusy
            objectName: "applyImport"
            primary: true
            text: qsTr("Import")

            onClicked: {
                const news = qsTr("Imported %n translation(s). Ctrl+Z undoes that.", "", root.exchange.rows.count);
                root.exchange.apply();
                root.close();
                Workspace.done(news);
            }
        }
    ]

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
        Select {
            Layout.preferredWidth: 240
            newLabel: qsTr("The encoding “%1”")
            objectName: "encoding"
            options: Array.from(["windows-1250", "windows-1251", "windows-1252", "windows-1256", "Shift_JIS", "GB18030", "EUC-KR"])
                .map(name => ({value: name, label: name}))
            placeholder: qsTr("Which encoding has it?")
            value: root.encoding

            onPicked: value => root.encoding = value
        }
    }
    Note {
        color: root.facts.error ? Theme.loss : Theme.text
        font: Theme.body
        objectName: "importSummary"
        text: root.exchange.isBusy ? qsTr("Reading…") : root.facts.error
            || qsTr("To update: %1 · unchanged: %2 · unmatched: %3").arg(root.exchange.rows.count).arg(root.facts.unchanged).arg(root.facts.unmatched)
        visible: root.path !== ""
    }
    Note {
        color: Theme.accent
        text: Array.from(root.facts.notes).join("\n")
        visible: text !== ""
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count, 8) * Theme.controlHeight
        model: root.exchange.rows

        delegate: RowLayout {
            id: update

            required property var row

            height: Theme.controlHeight
            spacing: 8
            width: list.width - 10

            Words {
                Layout.preferredWidth: 170
                color: Theme.muted
                font: Theme.small
                text: update.row.language + " · " + update.row.key
            }
            Words {
                Layout.fillWidth: true
                Layout.preferredWidth: 60
                color: Theme.muted
                text: update.row.before
            }
            Words {
                Layout.fillWidth: true
                Layout.preferredWidth: 100
                text: update.row.after
            }
            StateMark {
                Layout.preferredWidth: 100
                stage: update.row.state
            }
        }
    }
}
