pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Find and replace in texts.
Panel {
    id: root

    Layout.fillWidth: true
    implicitHeight: 190
    objectName: "replacing"
    visible: Shared.pane === "replacing"

    Keys.onEscapePressed: Shared.pane = ""

    TextSearch {
        id: search

        isActive: root.visible
        words: find.text
    }
    Connections {
        function onReplaceWanted(): void {
            search.language = Navigation.screen === "translate" ? Shared.translationLanguage : "";
            Shared.pane = "replacing";
            find.forceActiveFocus();
            find.selectAll();
        }

        target: Shared
    }
    Rule {}
    RowLayout {
        Layout.margins: 8
        Layout.leftMargin: 12
        spacing: 6

        Input {
            id: find

            Layout.preferredWidth: 220
            glyph: "search"
            objectName: "find"
            placeholderText: qsTr("Find in texts")

            Keys.onTabPressed: replacement.forceActiveFocus()
        }
        PushButton {
            current: search.matchesCase
            glyph: "case-sensitive"
            objectName: "matchCase"
            tip: qsTr("Match capitals and small letters")

            onClicked: search.matchesCase = !search.matchesCase
        }
        PushButton {
            current: search.wholeWords
            glyph: "whole-word"
            tip: qsTr("Whole words only")

            onClicked: search.wholeWords = !search.wholeWords
        }
        Select {
            detail: ""
            objectName: "language"
            options: Shared.lists.languages
            raised: true
            text: qsTr("Language")
            value: search.language || (Shared.lists.languages[0]?.value ?? "")

            onPicked: value => search.language = value
        }
        Input {
            id: replacement

            Layout.leftMargin: 10
            Layout.preferredWidth: 220
            glyph: "replace"
            objectName: "replacement"
            placeholderText: qsTr("Replace with")
        }
        PushButton {
            enabled: search.rows.count > 0
            objectName: "replaceAll"
            text: qsTr("Replace all")

            onClicked: {
                const news = qsTr("Replaced %1. Ctrl+Z undoes that.").arg(search.summary);
                search.replaceAll(replacement.text);
                Workspace.done(news);
                list.forceActiveFocus();
            }
        }
        Note {
            Layout.leftMargin: 6
            objectName: "found"
            text: search.summary
        }
        IconButton {
            glyph: "x"
            tip: qsTr("Close (Esc)")

            onClicked: Shared.pane = ""
        }
    }
    List {
        id: list

        Accessible.name: qsTr("Texts that hold the words")
        Layout.fillHeight: true
        Layout.fillWidth: true
        model: search.rows

        delegate: RowButton {
            id: hit

            required property hitRow row
            required property int index

            horizontalPadding: 12
            objectName: "hit" + index
            text: row.before + row.match + row.after
            width: list.width

            onClicked: Navigation.reveal(row.address)

            Words {
                Layout.preferredWidth: 280
                font: Theme.medium
                text: hit.row.place
            }
            RowLayout {
                spacing: 0

                Words {
                    color: Theme.muted
                    text: hit.row.before
                }
                Words {
                    color: Theme.accent
                    font: Theme.strong
                    text: hit.row.match
                }
                Words {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    color: Theme.muted
                    text: hit.row.after
                }
            }
            Aside {
                text: hit.row.remark
                visible: text !== ""
            }
            PushButton {
                implicitHeight: 24
                objectName: "replace"
                visible: hit.row.remark === ""
                plain: true
                text: qsTr("Replace")

                onClicked: search.replace(hit.index, replacement.text)
            }
        }

        Note {
            anchors.centerIn: parent
            font: Theme.body
            text: find.text ? qsTr("No text has these words.")
                            : qsTr("Type the words to find. Formulas and the names in { } are left alone.")
            visible: list.count === 0
        }
    }
}
