pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

Rectangle {
    id: root

    required property Commands commands

    function tipFor(action: Action): string {
        return action.text + " (" + action.shortcut + ")";
    }

    Layout.fillWidth: true
    color: Theme.panel
    implicitHeight: 44

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        anchors.rightMargin: 12
        spacing: 4

        RowButton {
            Accessible.name: qsTr("Menu")
            Layout.maximumWidth: 220
            Layout.rightMargin: 8
            implicitHeight: 32
            objectName: "menu"

            onClicked: menu.open()

            Image {
                source: "qrc:/befall/befall.svg"
                sourceSize.height: 22
                sourceSize.width: 22
            }
            Words {
                Layout.fillWidth: true
                font: Theme.heading
                text: Document.name
            }
            Icon {
                name: "chevron-down"
                size: 14
            }
        }
        Each {
            model: [{screen: "events", text: qsTr("Events"), icon: "workflow"},
                    {screen: "world", text: qsTr("World"), icon: "castle"},
                    {screen: "forecast", text: qsTr("Forecast"), icon: "chart-line"},
                    {screen: "translate", text: qsTr("Translate"), icon: "languages"}]

            delegate: PushButton {
                id: tab

                required property var modelData
                required property int index
                readonly property bool shown: Navigation.screen === modelData.screen

                glyph: modelData.icon
                ink: shown || hovered ? Theme.text : Theme.muted
                objectName: "tab " + modelData.screen
                plain: true
                text: modelData.text
                tip: qsTr("Ctrl+%1").arg(index + 1)
                visible: !Document.isForTranslator || modelData.screen === "translate"

                onClicked: {
                    Shared.finishTyping();
                    Navigation.screen = modelData.screen;
                }

                Rectangle {
                    color: Theme.accent
                    height: 2
                    visible: tab.shown
                    width: parent.width
                    y: 34
                }
                Shortcut {
                    enabled: Document.isOpen
                    sequence: "Ctrl+" + (tab.index + 1)

                    onActivated: tab.clicked()
                }
            }
        }
        Icon {
            Layout.leftMargin: 8
            name: Document.isForTranslator ? "lock" : ""
            size: 14
        }
        Aside {
            objectName: "translatorsMode"
            text: qsTr("Only translations and comments can change")
            visible: Document.isForTranslator
        }
        Item {
            Layout.fillWidth: true
        }
        IconButton {
            enabled: root.commands.back.enabled
            glyph: "arrow-left"
            objectName: "back"
            tip: root.tipFor(root.commands.back)
            visible: !Document.isForTranslator

            onClicked: root.commands.back.trigger()
        }
        IconButton {
            enabled: root.commands.forward.enabled
            glyph: "arrow-right"
            objectName: "forward"
            tip: root.tipFor(root.commands.forward)
            visible: !Document.isForTranslator

            onClicked: root.commands.forward.trigger()
        }
        GoToBox {
            Layout.leftMargin: 4
            Layout.preferredWidth: Math.max(130, Math.min(300, root.width - 1130))
            actions: root.commands.all.filter(action => action !== root.commands.goTo)
        }
        Item {
            Layout.fillWidth: true
        }
        IconButton {
            enabled: root.commands.undo.enabled
            glyph: "undo-2"
            objectName: "undo"
            tip: root.tipFor(root.commands.undo)

            onClicked: root.commands.undo.trigger()
        }
        IconButton {
            enabled: root.commands.redo.enabled
            glyph: "redo-2"
            objectName: "redo"
            tip: root.tipFor(root.commands.redo)

            onClicked: root.commands.redo.trigger()
        }
        IconButton {
            glyph: "history"
            objectName: "showChanges"
            tip: root.tipFor(root.commands.changes)

            onClicked: root.commands.changes.trigger()
        }
        IconButton {
            Layout.rightMargin: 4
            glyph: "upload"
            objectName: "share"
            Accessible.name: qsTr("Share")
            tip: sharing.visible ? "" : qsTr("Share: a page for testers, a script to read, and spreadsheets")

            onClicked: sharing.popup(0, height + 4)

            ActionMenu {
                id: sharing

                actions: [root.commands.playtest, root.commands.openRecording, root.commands.script, root.commands.exportEvents, root.commands.importEvents]
            }
        }
        PushButton {
            Layout.rightMargin: 4
            enabled: Document.isDirty
            glyph: "save"
            objectName: "save"
            text: root.commands.save.text
            tip: root.tipFor(root.commands.save)

            onClicked: root.commands.save.trigger()
        }
        PushButton {
            glyph: "package"
            objectName: "export"
            primary: true
            text: root.commands.exportPack.text
            tip: root.tipFor(root.commands.exportPack)
            visible: !Document.isForTranslator

            onClicked: root.commands.exportPack.trigger()
        }
    }
    MainMenu {
        id: menu

        columns: root.commands.menu
        x: 6
        y: root.height - 2
    }
    Shortcut {
        enabled: Document.isOpen
        sequence: "F10"

        onActivated: menu.open()
    }
}
