pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The Script view: the whole event as a page of prose.
Item {
    id: root

    function takeKeys(): void {
        for (let i = 0; i < cards.count; ++i) {
            const card = cards.itemAt(i) as ScriptCard;
            if (card.isSelected && !card.activeFocus)
                card.takeKeys();
        }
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
    RowLayout {
        spacing: 6
        x: 12
        y: 10

        Each {
            model: [{style: "b", text: qsTr("B", "bold"), tip: qsTr("Bold (Ctrl+B)")}, {style: "i", text: qsTr("I", "italic"), tip: qsTr("Italic (Ctrl+I)")}]

            delegate: PushButton {
                required property var modelData

                Layout.preferredWidth: Theme.controlHeight
                enabled: scriptTools.box?.activeFocus ?? false
                focusPolicy: Qt.NoFocus
                horizontalPadding: 0
                objectName: "emphasis " + modelData.style
                text: modelData.text
                tip: modelData.tip

                onClicked: scriptTools.box.emphasise(modelData.style)
            }
        }
        PushButton {
            enabled: scriptTools.box?.activeFocus ?? false
            focusPolicy: Qt.NoFocus
            glyph: "variable"
            objectName: "insert"
            text: qsTr("Insert")
            tip: qsTr("A value, a plural or another wording. You can also type {")

            onClicked: scriptTools.askToInsert()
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

        Each {
            id: cards

            model: scriptPage.rows

            delegate: ScriptCard {
                tools: scriptTools
            }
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
