pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Sheet {
    id: root

    readonly property exportChoices choices: exporter.choices
    readonly property exportFacts facts: exporter.facts
    readonly property exportTrial trial: exporter.trial
    readonly property bool blocked: facts.errors > 0

    function write(): void {
        if (choices.path.trim() !== "" && exporter.write())
            close();
    }

    message: blocked ? qsTr("The project has errors: %1. A game could not play it, so fix them first.").arg(facts.errors)
                     : qsTr("One file that your game plays.")
                       + (facts.start ? " " + qsTr("Unless the game picks another scenario, it starts from “%1”, the first by id.").arg(facts.start) : "")
    manualPage: "packs.md"
    title: qsTr("Export pack")
    width: 620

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
                Shared.pane = "problems";
            }
        },
        PushButton {
            enabled: root.choices.path.trim() !== ""
            objectName: "writePack"
            primary: true
            text: qsTr("Export")
            visible: !root.blocked

            onClicked: root.write()
        }
    ]

    onAboutToShow: exporter.recall()
    onOpened: target.takeKeys()

    ColumnLayout {
        spacing: 6
        visible: !root.blocked

        Exporter {
            id: exporter

            isActive: root.visible
        }
        FileInput {
            id: target

            isNew: true
            objectName: "pack"
            path: root.choices.path
            placeholder: qsTr("Where the pack goes")

            onAccepted: root.write()
            onEdited: path => exporter.choose("path", path)
        }
        Note {
            objectName: "packSummary"
            opacity: root.trial.isReady ? 1 : 0.5
            text: root.trial.summary || "…"
        }
        Note {
            color: Theme.accent
            objectName: "doubts"
            text: ((root.facts.warnings > 0 ? qsTr("The project has %n warning(s).", "", root.facts.warnings) : "")
                   + (ForecastController.failingTests > 0 ? " " + qsTr("%n balance test(s) fail", "", ForecastController.failingTests) + "." : "")).trim()
            visible: text !== ""
        }
        Check {
            Layout.fillWidth: true
            on: root.choices.withPictures
            text: qsTr("Copy the pictures beside it")

            onClicked: exporter.choose("withPictures", !on)
        }
        Check {
            Layout.fillWidth: true
            objectName: "withStandIns"
            on: root.choices.withStandIns
            text: qsTr("Keep the stand-in pools (%1) and their events, so that it plays as the preview does").arg(root.facts.standIns)
            visible: root.facts.standIns !== ""

            onClicked: exporter.choose("withStandIns", !on)
        }
        Check {
            Layout.fillWidth: true
            enabled: !root.facts.draftsHaveErrors
            objectName: "withDrafts"
            on: root.choices.withDrafts && enabled
            text: enabled ? qsTr("Keep the %n draft(s)", "", root.facts.drafts) : qsTr("The drafts stay out, since some have errors")
            visible: root.facts.drafts > 0

            onClicked: exporter.choose("withDrafts", !on)
        }
        Section {
            title: qsTr("Languages")

            Scroller {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(contentHeight, 84)
                margin: 0

                Grid {
                    columns: 2

                    Each {
                        model: root.facts.languages.length

                        delegate: Check {
                            required property int index
                            readonly property exportLanguage language: root.facts.languagesAt(index)

                            enabled: !language.isSource
                            objectName: "language " + language.tag
                            on: language.isOn
                            text: language.label
                            width: 280

                            onClicked: exporter.toggleLanguage(language.tag)
                        }
                    }
                }
            }
        }
        Section {
            spacing: 6
            title: qsTr("Players’ saves")

            FileInput {
                objectName: "older"
                path: root.choices.against
                placeholder: qsTr("The released pack, if it is not the file above")

                onEdited: path => exporter.choose("against", path)
            }
            Note {
                font: Theme.body
                objectName: "saves"
                text: root.trial.saves
            }
            Note {
                objectName: "replaced"
                text: qsTr("Exporting replaces that file, and keeps it beside the new one until the next export. If players have it, keep a lasting copy, and name the copy here.")
                visible: root.trial.isReplaced
            }
            List {
                id: impacts

                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(count * 40, Math.max(108, root.parent.height - 600))
                model: root.trial.impacts
                spacing: 4

                delegate: RowLayout {
                    id: impact

                    required property impactRow modelData
                    required property int index

                    spacing: 8
                    width: impacts.width - 10

                    Icon {
                        Layout.alignment: Qt.AlignTop
                        colour: impact.modelData.isLoss ? Theme.accent : Theme.gain
                        name: impact.modelData.isLoss ? "triangle-alert" : "circle-check"
                    }
                    Paragraph {
                        objectName: "impact" + impact.index
                        text: impact.modelData.text
                    }
                }
            }
        }
    }
}
