pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// The commands that act on the selected cards or events, and the menu that offers them.
Item {
    id: root

    readonly property bool hasEvent: Navigation.screen === "events" && Navigation.node !== ""
    readonly property bool hasCanvas: hasEvent && (Navigation.view === "event" || Navigation.view === "map")
    readonly property bool hasCards: hasEvent && Navigation.view === "event"

    readonly property Action cut: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+X"
        text: qsTr("Cut")

        onTriggered: {
            Selection.copy();
            root.remove.trigger();
        }
    }
    readonly property Action comment: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+Alt+M"
        text: qsTr("Comment")

        onTriggered: Navigation.reveal(Navigation.node + "/comments")
    }
    readonly property Action copy: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+C"
        text: qsTr("Copy")

        onTriggered: Selection.copy()
    }
    readonly property Action paste: Action {
        enabled: Document.isOpen && Navigation.screen === "events"
        shortcut: "Ctrl+V"
        text: qsTr("Paste")

        onTriggered: Selection.paste()
    }
    readonly property Action duplicate: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+D"
        text: qsTr("Duplicate")

        onTriggered: Selection.duplicate()
    }
    // Del is not a shortcut, or it would also act from a form; each view takes the key itself.
    readonly property Action remove: Action {
        readonly property string keys: "Del"

        enabled: root.hasEvent
        text: qsTr("Delete")

        onTriggered: Shared.listHasKeys ? Shared.deleteWanted("") : Shared.canvasWanted("delete")
    }
    readonly property Action selectAll: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+A"
        text: qsTr("Select all")

        onTriggered: Shared.listHasKeys ? Shared.events.selectAll() : Shared.canvasWanted("selectAll")
    }
    readonly property Action rename: Action {
        enabled: root.hasEvent && Selection.count === 1 || Navigation.screen === "world"
        shortcut: "F2"
        text: qsTr("Rename its id")

        onTriggered: root.hasEvent ? Shared.later(Shared.renameWanted) : Navigation.reveal(Navigation.thing + "/id")
    }
    readonly property Action regroup: Action {
        enabled: root.hasEvent
        shortcut: "Ctrl+M"
        text: qsTr("Move to group…")

        onTriggered: groups.open()
    }
    readonly property Action fire: Action {
        enabled: root.hasEvent
        shortcut: "F6"
        text: qsTr("Fire now")

        onTriggered: Shared.fireWanted(Navigation.node)
    }
    readonly property Action add: Action {
        enabled: root.hasEvent && Navigation.view !== "table"
        shortcut: "Ctrl+Return"
        text: qsTr("Add what follows…")

        onTriggered: Shared.canvasWanted("add")
    }
    readonly property Action reconnect: Action {
        enabled: root.hasCards
        shortcut: "Ctrl+R"
        text: qsTr("Reconnect…")

        onTriggered: Shared.canvasWanted("reconnect")
    }
    readonly property Action tidy: Action {
        enabled: root.hasCards
        shortcut: "Ctrl+T"
        text: qsTr("Tidy")

        onTriggered: Shared.canvasWanted("tidy")
    }
    readonly property Action zoomIn: Action {
        enabled: root.hasCanvas
        shortcut: "Ctrl+="
        text: qsTr("Zoom in")

        onTriggered: Shared.canvasWanted("zoomIn")
    }
    readonly property Action zoomOut: Action {
        enabled: root.hasCanvas
        shortcut: "Ctrl+-"
        text: qsTr("Zoom out")

        onTriggered: Shared.canvasWanted("zoomOut")
    }
    readonly property Action fit: Action {
        enabled: root.hasCanvas
        shortcut: "Ctrl+0"
        text: qsTr("Show all")

        onTriggered: Shared.canvasWanted("fit")
    }

    Connections {
        function onMenuWanted(point: point): void {
            menu.popup(point.x, point.y);
        }

        target: Shared
    }
    ActionMenu {
        id: menu

        actions: [root.fire, root.add, root.reconnect, root.comment, root.cut, root.copy, root.paste, root.duplicate, root.rename,
                  root.regroup, root.remove]
    }
    OptionPopup {
        id: groups

        hint: qsTr("Move to which group?")
        newLabel: qsTr("New group “%1”")
        options: Shared.lists.groups
        x: 12
        y: 88

        onPicked: value => Selection.moveToGroup(value)
    }
}
