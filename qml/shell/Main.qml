pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

ApplicationWindow {
    id: root

    property bool mayClose: false

    color: Theme.sunken
    height: Math.min(Settings.recall("height", 960), Screen.desktopAvailableHeight - 32) // the rest is for the title bar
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
    width: Math.min(Settings.recall("width", 1600), Screen.desktopAvailableWidth)

    Component.onCompleted: {
        if (Settings.recall("maximized", 0))
            showMaximized();
    }
    onActiveChanged: {
        if (!active)
            return;
        Document.recheck();
        FolderSync.lookNow();
    }
    onClosing: close => {
        Shared.finishTyping();
        Settings.remember("maximized", visibility === Window.Maximized ? 1 : 0);
        if (visibility === Window.Windowed) {
            Settings.remember("width", width);
            Settings.remember("height", height);
        }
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
        onSettingsWanted: commands.settings.trigger()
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
                enabled: visible // or it would keep the keyboard while hidden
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
                readonly property string screen: Navigation.screen

                onScreenChanged: Shared.later(() => holds = holds || screen === "forecast")

                delegate: ForecastScreen {
                    enabled: visible
                    height: screens.height
                    visible: Navigation.screen === "forecast"
                    width: screens.width
                }
            }
            When {
                readonly property string screen: Navigation.screen

                // Once made it stays, so that a translator finds their place again.
                onScreenChanged: Shared.later(() => holds = holds || screen === "translate")

                delegate: TranslateScreen {
                    enabled: visible
                    height: screens.height
                    visible: Navigation.screen === "translate"
                    width: screens.width
                }
            }
        }
        ReplacePane {}
        ChangesPane {}
        CommentsPane {
            comments: Shared.comments
        }
        Rule {}
        StatusBar {}
    }
    MouseArea {
        acceptedButtons: Qt.BackButton | Qt.ForwardButton
        anchors.fill: parent
        cursorShape: undefined

        onPressed: mouse => (mouse.button === Qt.BackButton ? commands.back : commands.forward).trigger()
    }
}
