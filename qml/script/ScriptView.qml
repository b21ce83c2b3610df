pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The Script view: the whole event as a page of prose.
Item {
    id: root

    function takeKeys(): void {
        const card = cards.reveal(scriptPage.rowOf(Navigation.node)) as ScriptCard;
        if (card && !card.activeFocus)
            card.takeKeys();
    }

    objectName: "script"

    ScriptPage {
        id: scriptPage

        isActive: root.visible
    }
    Connections {
        function onCanvasWanted(command: string): void {
            if (command === "focus")
                root.takeKeys();
            else if (command === "add")
                scriptTools.askToAdd();
            else if (command === "delete")
                Shared.deleteWanted("");
        }

        enabled: root.visible
        target: Shared
    }
    Connections {
        function onRevealing(address: string): void {
            cards.reveal(scriptPage.rowOf(address));
        }

        enabled: root.visible
        target: Navigation
    }
    RowLayout {
        spacing: 6
        x: 12
        y: 10

        ProseButtons {
            box: root.Window.activeFocusItem as ProseBox
        }
        Aside {
            Layout.leftMargin: 6
            objectName: "wordCount"
            text: qsTr("%Ln word(s)", "", scriptPage.wordCount)
            visible: root.width > 560
        }
    }
    Scroller {
        anchors.fill: parent
        anchors.topMargin: 46
        margin: 24
        spacing: 4
        widest: 760

        LongColumn {
            id: cards

            Layout.fillWidth: true
            count: scriptPage.blocks.count

            delegate: ScriptCard {
                row: scriptPage.blocks.at(index)
                tools: scriptTools
            }

            onRevealedTooSoon: Navigation.revealAgain()
        }
        PushButton {
            focusPolicy: Qt.TabFocus
            glyph: "plus"
            objectName: "addToScript"
            plain: true
            text: qsTr("A choice, an outcome, a condition or an effect (Ctrl+Enter)")
            visible: cards.count > 0

            onClicked: {
                forceActiveFocus();
                scriptTools.askToAdd();
            }
        }
        Note {
            objectName: "spellingAdvice"
            text: Speller.advice
            visible: text !== "" && cards.count > 0
        }
    }
    ScriptTools {
        id: scriptTools

        page: scriptPage

        onKeysWanted: root.takeKeys()
    }
}
