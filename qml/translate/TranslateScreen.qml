pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

Item {
    id: root

    readonly property languageFacts facts: strings.facts
    readonly property string language: strings.language

    onLanguageChanged: Shared.translationLanguage = language
    onVisibleChanged: if (visible) Shared.later(bench.takeKeys)

    StringList {
        id: strings

        isActive: root.visible

        onMoved: row => {
            // With a few of those that follow, and the one above, which may be its heading.
            for (const shown of row < 0 ? [] : [Math.min(row + 4, list.count - 1), Math.max(row - 1, 0), row])
                list.positionViewAtIndex(shown, ListView.Contain);
        }
    }
    Splitter {
        id: panes

        anchors.fill: parent
        name: "translate"
        visible: strings.language !== ""

        Panel {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 620

            LanguageBar {
                strings: strings

                onAddWanted: languages.open()
                onFilterDone: bench.takeKeys()
            }
            RowLayout {
                Layout.bottomMargin: 6
                Layout.leftMargin: 12
                Layout.rightMargin: 12
                spacing: 8

                Caption {
                    Layout.preferredWidth: 64
                    words: qsTr("Part")
                }
                Caption {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    words: root.facts.sourceName
                }
                Caption {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    words: root.facts.name
                }
                Caption {
                    Layout.leftMargin: 21 // the rows have a comment's mark here
                    Layout.preferredWidth: 104
                    words: qsTr("State")
                }
            }
            List {
                id: list

                Accessible.name: qsTr("Strings")
                Layout.fillHeight: true
                Layout.fillWidth: true
                activeFocusOnTab: true
                keyNavigationEnabled: false
                model: strings.rows
                objectName: "strings"
                reuseItems: true

                delegate: StringRow {
                    width: list.width

                    ListView.onPooled: visible = false
                    ListView.onReused: visible = true
                    onClicked: {
                        strings.select(row.address);
                        bench.takeKeys();
                    }
                }

                Keys.onPressed: event => Shared.stepByKey(event, {step: by => strings.step(by)})
                Keys.onReturnPressed: bench.takeKeys()

                Empty {
                    anchors.centerIn: parent
                    glyph: strings.filter ? "search" : "circle-check"
                    text: strings.filter ? qsTr("No string has these words.") : qsTr("Nothing here needs you. All shows every string.")
                    visible: list.count === 0
                    width: 320
                }
            }
        }
        StringBench {
            id: bench

            SplitView.minimumWidth: 480
            SplitView.preferredWidth: panes.recall(1, Math.round(root.width * 0.44))
            strings: strings
        }
    }
    Empty {
        anchors.centerIn: parent
        glyph: "languages"
        text: qsTr("The project has only its source language. Add one to translate into, or import a file of translations.")
        visible: !panes.visible
        width: 360

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            spacing: 8

            PushButton {
                glyph: "plus"
                primary: true
                text: qsTr("Add a language")

                onClicked: languages.open()
            }
            PushButton {
                glyph: "upload"
                text: qsTr("Import")

                onClicked: Shared.importWanted()
            }
        }
    }
    OptionPopup {
        id: languages

        hint: qsTr("A language, or a tag such as pt-BR")
        newLabel: qsTr("The tag “%1”")
        options: visible ? Shared.catalog.allLanguages() : []
        width: 340
        x: panes.visible ? 12 : (root.width - width) / 2
        y: panes.visible ? 44 : root.height / 4

        onPicked: value => {
            const refusal = strings.addLanguage(value);
            if (refusal)
                Workspace.failed(qsTr("The language was not added"), refusal);
            else
                Shared.later(bench.takeKeys);
        }
    }
    Connections {
        function onLanguageWanted(): void {
            languages.open();
        }

        target: Shared
    }

    Component.onCompleted: {
        Shared.translationLanguage = language;
        Shared.later(bench.takeKeys);
    }
}
