pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

ApplicationWindow {
    id: root

    property bool mayClose: false

    color: Theme.sunken
    height: Math.min(960, Screen.desktopAvailableHeight - 32) // the rest is for the title bar
    minimumHeight: 640
    minimumWidth: 1120
    // Qt's own file dialogs, where the platform has none, take these.
    palette.base: Theme.sunken
    palette.brightText: Theme.text
    palette.button: Theme.control
    palette.buttonText: Theme.text
    palette.dark: Theme.edge
    palette.highlight: Theme.selected
    palette.highlightedText: Theme.text
    palette.light: Theme.raised
    palette.mid: Theme.edge
    palette.midlight: Theme.hovered
    palette.text: Theme.text
    palette.window: Theme.panel
    palette.windowText: Theme.text
    title: Document.isOpen ? (Document.isDirty ? "• " : "") + Document.name + " — Befall" : "Befall"
    visible: true
    width: Math.min(1600, Screen.desktopAvailableWidth)

    onActiveChanged: if (active) Document.recheck()
    onClosing: close => {
        Shared.finishTyping();
        close.accepted = mayClose || !Document.isDirty;
        if (!close.accepted)
            sheets.leave(() => {
                root.mayClose = true;
                root.close();
            });
    }

    Sheets {
        id: sheets
    }
    Commands {
        id: commands

        sheets: sheets

        onQuitWanted: root.close()
    }
    StartScreen {
        anchors.fill: parent
        visible: !Document.isOpen

        onNewWanted: commands.newProject.trigger()
        onOpenWanted: commands.open.trigger()
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        visible: Document.isOpen

        TopBar {
            commands: commands
        }
        Rule {}
        Item {
            id: screens

            Layout.fillHeight: true
            Layout.fillWidth: true

            EventsScreen {
                anchors.fill: parent
                visible: Navigation.screen === "events"
            }
            When {
                holds: Navigation.screen === "world"

                delegate: WorldScreen {
                    height: screens.height
                    width: screens.width
                }
            }
            When {
                holds: Navigation.screen === "translate"

                // Once made it stays, so that a translator finds their place again.
                onItemAdded: holds = true

                delegate: TranslateScreen {
                    height: screens.height
                    visible: Navigation.screen === "translate"
                    width: screens.width
                }
            }
        }
        Rule {}
        StatusBar {}
    }
}
