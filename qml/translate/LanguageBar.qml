pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The language and its progress, exchange, and the filters.
ColumnLayout {
    id: root

    required property StringList strings
    readonly property languageFacts facts: strings.facts

    signal addWanted
    signal filterDone

    Layout.margins: 12
    Layout.topMargin: 10
    spacing: 8

    RowLayout {
        spacing: 6

        Select {
            Layout.maximumWidth: 260
            detail: ""
            label: root.facts.sourceName + " → " + root.facts.name
            objectName: "targetLanguage"
            options: root.facts.languages
            raised: true
            text: qsTr("Language")
            value: root.strings.language

            onPicked: value => root.strings.language = value
        }
        IconButton {
            glyph: "plus"
            objectName: "addLanguage"
            tip: qsTr("Add a language (Ctrl+L)")

            onClicked: root.addWanted()
        }
        IconButton {
            glyph: "ellipsis-vertical"
            objectName: "languageMenu"
            tip: qsTr("More for this language")

            onClicked: more.open()

            OptionPopup {
                id: more

                options: [{value: "prefill", label: qsTr("Pre-fill from similar translations…"), icon: "copy"},
                          {value: "playtest", label: qsTr("Play-test page in this language…"), icon: "play"},
                          {value: "purge", label: qsTr("Purge translations of deleted texts"), icon: "history"},
                          {value: "remove", label: qsTr("Remove this language"), icon: "trash-2"}]
                width: 360

                onPicked: value => {
                    if (value === "prefill") {
                        Shared.prefillWanted();
                    } else if (value === "playtest") {
                        Shared.playtestWanted(root.strings.language);
                    } else if (value === "purge") {
                        const count = root.strings.purge();
                        Workspace.done(count < 0 ? qsTr("Nothing is purged while a file cannot be read.")
                                                 : qsTr("Purged %n translation(s).", "", count));
                    } else {
                        const name = root.facts.name;
                        root.strings.removeLanguage();
                        Workspace.done(qsTr("Removed %1. Ctrl+Z undoes that.").arg(name));
                    }
                }
            }
        }
        Meter {
            colour: Theme.gain
            implicitWidth: 48
            share: root.facts.percent / 100
        }
        Words {
            objectName: "progress"
            text: root.facts.percent + "%"
        }
        Aside {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            objectName: "reviewProgress"
            text: qsTr("%1% reviewed").arg(root.facts.percentReviewed)
        }
        PushButton {
            glyph: "upload"
            objectName: "importStrings"
            text: qsTr("Import")
            tip: qsTr("Take translations from a file (Ctrl+I)")

            onClicked: Shared.importWanted()
        }
        PushButton {
            glyph: "download"
            objectName: "exportStrings"
            text: qsTr("Export")
            tip: qsTr("Write a file for another translation tool")

            onClicked: sheet.open()
        }
    }
    RowLayout {
        spacing: 6

        Input {
            id: filter

            Layout.fillWidth: true
            glyph: "list-filter"
            objectName: "stringFilter"
            placeholderText: qsTr("Filter")
            text: root.strings.filter

            Keys.onDownPressed: root.strings.step(1)
            Keys.onEscapePressed: root.strings.filter = ""
            Keys.onPressed: event => Shared.takeUndoKeys(event)
            Keys.onUpPressed: root.strings.step(-1)
            onAccepted: root.filterDone()
            onTextEdited: root.strings.filter = text
        }
        Each {
            model: ["all", "toDo", "outdated", "checks", "unreviewed"]

            delegate: PushButton {
                required property string modelData

                current: root.strings.show === modelData
                objectName: modelData
                text: ({all: qsTr("All %1").arg(root.facts.total), toDo: qsTr("To do %1").arg(root.facts.toDo),
                        outdated: qsTr("Outdated %1").arg(root.facts.outdated),
                        checks: qsTr("Checks %1").arg(root.facts.checks),
                        unreviewed: qsTr("To review %1").arg(root.facts.unreviewed)})[modelData]

                onClicked: {
                    root.strings.show = modelData;
                    root.filterDone();
                }
            }
        }
    }
    Connections {
        function onFindWanted(): void {
            if (!root.visible)
                return;
            filter.forceActiveFocus();
            filter.selectAll();
        }

        target: Shared
    }
    ExportStringsSheet {
        id: sheet

        language: root.strings.language
    }
}
