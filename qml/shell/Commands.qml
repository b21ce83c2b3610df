import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// Each command once, for menus, buttons and keys alike.
Item {
    id: root

    required property Sheets sheets

    readonly property Action newProject: Action {
        shortcut: "Ctrl+Shift+N"
        text: qsTr("New project…")

        onTriggered: root.sheets.leave(root.sheets.askForNewProject)
    }
    readonly property Action open: Action {
        shortcut: "Ctrl+O"
        text: qsTr("Open…")

        onTriggered: root.sheets.leave(root.sheets.askForProject)
    }
    readonly property Action save: ProjectAction {
        shortcut: "Ctrl+S"
        text: qsTr("Save")

        onTriggered: root.sheets.save()
    }
    readonly property Action saveAs: ProjectAction {
        shortcut: "Ctrl+Shift+S"
        text: qsTr("Save as…")

        onTriggered: root.sheets.askToSaveAs()
    }
    readonly property Action exportPack: DesignerAction {
        shortcut: "Ctrl+E"
        text: qsTr("Export pack")

        onTriggered: root.sheets.askForExport()
    }
    readonly property Action close: ProjectAction {
        shortcut: "Ctrl+W"
        text: qsTr("Close the project")

        onTriggered: root.sheets.leave(Workspace.close)
    }
    readonly property Action quit: Action {
        shortcut: "Ctrl+Q"
        text: qsTr("Quit")

        onTriggered: root.quitWanted()
    }
    readonly property Action undo: Action {
        enabled: Document.undoLabel !== ""
        shortcut: "Ctrl+Z"
        text: enabled ? qsTr("Undo: %1").arg(Document.undoLabel) : qsTr("Undo")

        onTriggered: Document.undo()
    }
    readonly property Action redo: Action {
        enabled: Document.redoLabel !== ""
        shortcut: "Ctrl+Shift+Z"
        text: enabled ? qsTr("Redo: %1").arg(Document.redoLabel) : qsTr("Redo")

        onTriggered: Document.redo()
    }
    readonly property Action find: ProjectAction {
        shortcut: "Ctrl+F"
        text: qsTr("Filter")

        onTriggered: {
            if (Navigation.screen === "world")
                Navigation.screen = "events";
            Shared.findWanted();
        }
    }
    readonly property Action newEvent: DesignerAction {
        shortcut: "Ctrl+N"
        text: qsTr("New event…")

        onTriggered: Shared.newEventWanted()
    }
    readonly property Action nextTurn: Action {
        enabled: Document.isOpen && !Document.isForTranslator && Preview.canStep
        shortcut: "F5"
        text: qsTr("Next turn")

        onTriggered: Preview.nextTurn()
    }
    readonly property Action playTurns: DesignerAction {
        shortcut: "Ctrl+F5"
        text: qsTr("Play 10 turns")

        onTriggered: Preview.playTurns(10)
    }
    readonly property Action restart: DesignerAction {
        shortcut: "Shift+F5"
        text: qsTr("Start the preview again")

        onTriggered: Preview.restart()
    }
    readonly property Action goTo: ProjectAction {
        shortcut: "Ctrl+K"
        text: qsTr("Go to anything")

        onTriggered: Shared.goToWanted()
    }
    readonly property Action replace: ProjectAction {
        shortcut: "Ctrl+H"
        text: qsTr("Find and replace in texts")

        onTriggered: Shared.replaceWanted()
    }
    readonly property Action back: Action {
        enabled: Navigation.canGoBack
        shortcut: "Alt+Left"
        text: qsTr("Back")

        onTriggered: Navigation.back()
    }
    readonly property Action forward: Action {
        enabled: Navigation.canGoForward
        shortcut: "Alt+Right"
        text: qsTr("Forward")

        onTriggered: Navigation.forward()
    }
    readonly property Action eventView: DesignerAction {
        shortcut: "Alt+1"
        text: qsTr("Event view")

        onTriggered: Navigation.view = "event"
    }
    readonly property Action mapView: DesignerAction {
        shortcut: "Alt+2"
        text: qsTr("Map view")

        onTriggered: Navigation.view = "map"
    }
    readonly property Action tableView: DesignerAction {
        shortcut: "Alt+3"
        text: qsTr("Table view")

        onTriggered: Navigation.view = "table"
    }
    readonly property Action scriptView: DesignerAction {
        shortcut: "Alt+4"
        text: qsTr("Script view")

        onTriggered: Navigation.view = "script"
    }
    readonly property Action whyNot: DesignerAction {
        shortcut: "F7"
        text: qsTr("Why not?")

        onTriggered: {
            Preview.asksWhy = !Preview.asksWhy || Navigation.screen !== "events";
            Navigation.screen = "events";
        }
    }
    readonly property Action problems: ProjectAction {
        shortcut: "F8"
        text: qsTr("Problems")

        onTriggered: Shared.togglePane("problems")
    }
    readonly property Action addLanguage: ProjectAction {
        shortcut: "Ctrl+L"
        text: qsTr("Add a language")

        onTriggered: {
            Navigation.screen = "translate";
            Shared.later(() => Shared.later(() => Shared.languageWanted()));
        }
    }
    readonly property Action importStrings: ProjectAction {
        shortcut: "Ctrl+I"
        text: qsTr("Import translations")

        onTriggered: Shared.importWanted()
    }
    readonly property Action changes: ProjectAction {
        shortcut: "F9"
        text: qsTr("Changes")

        onTriggered: Shared.togglePane("changes")
    }
    readonly property Action comments: ProjectAction {
        shortcut: "Shift+F8"
        text: qsTr("Comments")

        onTriggered: Shared.togglePane("comments")
    }
    readonly property Action playtest: ProjectAction {
        shortcut: "Ctrl+Shift+T"
        text: qsTr("Play-test page…")

        onTriggered: root.sheets.askToShare("playtest")
    }
    readonly property Action openRecording: DesignerAction {
        shortcut: "Ctrl+Shift+O"
        text: qsTr("Open a recording…")

        onTriggered: Shared.recordingWanted(false)
    }
    readonly property Action script: ProjectAction {
        shortcut: "Ctrl+P"
        text: qsTr("Readable script…")

        onTriggered: root.sheets.askToShare("script")
    }
    readonly property Action exportEvents: DesignerAction {
        shortcut: "Ctrl+Shift+E"
        text: qsTr("Export a spreadsheet…")

        onTriggered: root.sheets.askToShare("sheet")
    }
    readonly property Action importEvents: DesignerAction {
        shortcut: "Ctrl+Shift+I"
        text: qsTr("Import a spreadsheet…")

        onTriggered: root.sheets.askForEventSheet()
    }
    readonly property Action help: Action {
        shortcut: "F1"
        text: qsTr("The manual")

        onTriggered: root.sheets.showHelp()
    }
    readonly property Action settings: Action {
        shortcut: "Ctrl+,"
        text: qsTr("Settings…")

        onTriggered: root.sheets.askForSettings()
    }
    readonly property CardCommands cards: CardCommands {
        parent: root
    }
    // Columns of groups.
    readonly property var menu: [
        [{title: qsTr("Project"), actions: [newProject, open, save, saveAs, exportPack, close, settings, help, quit]},
         {title: qsTr("Preview"), actions: [cards.fire, nextTurn, playTurns, restart, whyNot]},
         {title: qsTr("Share"), actions: [playtest, openRecording, script, exportEvents, importEvents]}],
        [{title: qsTr("Edit"), actions: [undo, redo, newEvent, cards.cut, cards.copy, cards.paste, cards.duplicate,
                                         cards.remove, cards.selectAll, cards.rename, cards.regroup, replace]},
         {title: qsTr("Translate"), actions: [addLanguage, importStrings]}],
        [{title: qsTr("Go"), actions: [goTo, find, back, forward, eventView, mapView, tableView, scriptView, problems, changes, comments]},
         {title: qsTr("Canvas"), actions: [cards.add, cards.reconnect, cards.tidy, cards.zoomIn, cards.zoomOut, cards.fit]}]]
    readonly property var all: menu.reduce((groups, column) => groups.concat(column))
                                   .reduce((actions, group) => actions.concat(group.actions), [])

    signal quitWanted

    Shortcut {
        sequence: "Ctrl++"
        onActivated: root.cards.zoomIn.trigger()
    }
    Shortcut {
        sequence: "Ctrl+Y"

        onActivated: root.redo.trigger()
    }

    component ProjectAction: Action {
        enabled: Document.isOpen
    }
    component DesignerAction: Action {
        enabled: Document.isOpen && !Document.isForTranslator
    }
}
