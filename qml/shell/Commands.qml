import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// Each command once, for menus, buttons and keys alike.
Item {
    id: root

    required property Sheets sheets
    readonly property bool hasEvent: Navigation.screen === "events" && Navigation.node !== ""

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

        onTriggered: {
            Shared.finishTyping();
            Workspace.save();
        }
    }
    readonly property Action exportPack: ProjectAction {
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
    readonly property Action newEvent: ProjectAction {
        shortcut: "Ctrl+N"
        text: qsTr("New event…")

        onTriggered: Shared.newEventWanted()
    }
    readonly property Action duplicate: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+D"
        text: qsTr("Duplicate the event")

        onTriggered: event.duplicate()
    }
    readonly property Action rename: Action {
        enabled: root.hasEvent
        shortcut: "F2"
        text: qsTr("Rename its id")

        onTriggered: Shared.later(Shared.renameWanted)
    }
    readonly property Action fire: Action {
        enabled: root.hasEvent
        shortcut: "F6"
        text: qsTr("Fire now")

        onTriggered: Shared.fireWanted(Navigation.node)
    }
    readonly property Action nextTurn: Action {
        enabled: Document.isOpen && Preview.canStep
        shortcut: "F5"
        text: qsTr("Next turn")

        onTriggered: Preview.nextTurn()
    }
    readonly property Action playTurns: ProjectAction {
        shortcut: "Ctrl+F5"
        text: qsTr("Play 10 turns")

        onTriggered: Preview.playTurns(10)
    }
    readonly property Action restart: ProjectAction {
        shortcut: "Shift+F5"
        text: qsTr("Start the preview again")

        onTriggered: Preview.restart()
    }
    readonly property var menu: [[newProject, open, save, exportPack, close], [undo, redo, find],
                                 [newEvent, duplicate, rename], [fire, nextTurn, playTurns, restart], [quit]]

    signal quitWanted

    Thing {
        id: event

        address: Navigation.event
    }
    Shortcut {
        sequence: "Ctrl+Y"

        onActivated: root.redo.trigger()
    }

    component ProjectAction: Action {
        enabled: Document.isOpen
    }
}
