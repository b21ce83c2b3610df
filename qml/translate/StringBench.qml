pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The selected string: its source, its boxes, and all that helps.
Rectangle {
    id: root

    required property StringList strings
    readonly property stringFacts facts: editor.facts
    readonly property int boxCount: facts.boxes.length
    readonly property string language: facts.isMessage ? "message" : "plain"

    function takeKeys(): void {
        if (visible && facts.address)
            (rows.itemAt(0) as FormBox)?.takeKeys();
    }

    function move(by: int): void {
        strings.step(by);
        takeKeys();
    }

    function finish(stage: string): void {
        editor.mark(stage);
        move(1);
    }

    color: Theme.panel

    StringEditor {
        id: editor

        list: root.strings
    }
    Each {
        model: [["Ctrl+Return", () => root.finish("translated")], ["Ctrl+Enter", () => root.finish("translated")],
                ["Ctrl+Shift+Return", () => verdicts.approve()], ["Ctrl+Alt+Return", () => root.finish("draft")],
                ["Alt+Down", () => root.move(1)], ["Alt+Up", () => root.move(-1)],
                ["F3", () => verdicts.approve()], ["F4", () => verdicts.askWhy()], ["Ctrl+R", () => findings.fillRepetitions()],
                ["Ctrl+Space", () => editor.take(root.facts.wholeSource)]]

        delegate: Item {
            id: key

            required property var modelData

            Shortcut {
                enabled: root.visible
                sequence: key.modelData[0]

                onActivated: key.modelData[1]()
            }
        }
    }
    Scroller {
        readonly property string address: root.facts.address

        anchors.fill: parent
        objectName: "bench"
        spacing: 6
        visible: address !== ""

        onAddressChanged: contentY = 0

        RowLayout {
            spacing: 8

            Words {
                Layout.fillWidth: true
                color: Theme.muted
                font: Theme.code
                objectName: "key"
                text: root.facts.key
            }
            StateMark {
                stage: root.facts.state
            }
            IconButton {
                glyph: "arrow-up-right"
                tip: qsTr("Go to the source text")
                visible: !Document.isForTranslator

                onClicked: Navigation.reveal(root.facts.address)
            }
        }
        Caption {
            words: root.facts.diff.length > 0 ? qsTr("%1 · changed after this was translated").arg(root.strings.facts.sourceName)
                                              : root.strings.facts.sourceName
        }
        MessageBox {
            Accessible.name: qsTr("Source text")
            font: Theme.large
            isRightToLeft: Document.isSourceRightToLeft
            language: root.facts.diff.length > 0 ? "diff" : root.language
            objectName: "source"
            readOnly: true
            runs: root.facts.diff
            value: root.facts.diff.length > 0 ? Array.from(root.facts.diff).map(run => run.text).join("") : root.facts.source
        }
        RowLayout {
            Layout.topMargin: 8

            Caption {
                Layout.fillWidth: true
                words: root.strings.facts.name
            }
            Aside {
                color: root.facts.length > root.facts.limit ? Theme.loss : Theme.muted
                objectName: "length"
                text: root.facts.length + " / " + root.facts.limit
                visible: root.facts.limit > 0
            }
        }
        Reserve {
            id: rows

            wanted: root.boxCount

            delegate: FormBox {
                required property int index

                box: root.facts.boxesAt(index)
                grammar: terms
                isRightToLeft: root.facts.isRightToLeft
                language: root.language
                objectName: "form" + index
                visible: index < root.boxCount

                onEdited: text => editor.type(index, text)
                onEntered: {
                    const next = rows.itemAt(index + 1) as FormBox;
                    if (!next?.visible) {
                        root.finish("translated");
                        return;
                    }
                    // The next form is mostly the same sentence.
                    if (!next.box.text)
                        editor.type(index + 1, box.text);
                    next.takeKeys();
                }
                onVisited: card.setSamples(box.samples)
            }
        }
        GrammarTable {
            isRightToLeft: root.facts.isRightToLeft

            grammar: StringGrammar {
                id: terms

                list: root.strings
            }
        }
        StringProblems {
            id: findings

            editor: editor

            repetitions: StringRepetitions {
                list: root.strings
            }

            onHandled: root.takeKeys()
        }
        Flow {
            Layout.fillWidth: true
            Layout.topMargin: 4
            spacing: 6

            PushButton {
                objectName: "done"
                primary: true
                text: qsTr("Done, next")
                tip: qsTr("Ctrl+Enter. Alt+↓ and Alt+↑ move without marking it.")

                onClicked: root.finish("translated")
            }
            PushButton {
                objectName: "copySource"
                text: qsTr("Copy source")
                tip: qsTr("Ctrl+Space")

                onClicked: {
                    editor.take(root.facts.wholeSource);
                    root.takeKeys();
                }
            }
            PushButton {
                objectName: "whole"
                text: root.facts.isWhole ? qsTr("Edit by forms") : qsTr("Edit as one message")
                visible: root.facts.canSplit || root.facts.isWhole

                onClicked: {
                    editor.showWhole(!root.facts.isWhole);
                    root.takeKeys();
                }
            }
            Select {
                label: text
                objectName: "split"
                options: root.facts.splits
                raised: true
                text: qsTr("Vary by")
                visible: options.length > 0

                onPicked: value => {
                    editor.splitBy(value);
                    root.takeKeys();
                }
            }
        }
        ReviewBar {
            id: verdicts

            facts: root.facts

            review: StringReview {
                list: root.strings
            }

            onCancelled: root.takeKeys()
            onDrafted: root.finish("draft")
            onJudged: root.move(1)
            onTaken: text => {
                editor.take(text);
                root.takeKeys();
            }
        }
        Alternatives {
            facts: root.facts

            onDismissed: text => editor.dismissAlternative(text)
            onUsed: text => {
                editor.useAlternative(text);
                root.takeKeys();
            }
        }
        PlayerCard {
            isRightToLeft: root.facts.isRightToLeft

            card: StringCard {
                id: card

                list: root.strings
            }
        }
        CommentSection {
            address: root.facts.address
            language: root.strings.language
            visible: root.facts.address !== ""
        }
        Section {
            title: qsTr("Note")

            MessageBox {
                Accessible.name: qsTr("Note")
                language: "plain"
                objectName: "note"
                placeholderText: qsTr("For you and other translators")
                value: root.facts.note

                onEdited: text => editor.setNote(text)
                onEntered: root.takeKeys()
            }
        }
        StringAids {
            strings: root.strings

            onTaken: message => {
                editor.take(message);
                root.takeKeys();
            }
        }
    }
}
