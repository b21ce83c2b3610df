import QtQuick
import Befall
import Befall.Model

// What the Event view and the Map share: mouse, keys, ports and the zoom buttons.
Item {
    id: root

    required property Diagram diagram
    // What a wire that is dropped on nothing can become, besides a follow-up.
    property var branches: []
    // Items in the diagram's own coordinates, and buttons beside the zoom.
    property alias cards: plane.data
    property alias tools: toolRow.data
    property string hint
    readonly property Camera camera: diagram.camera
    readonly property size viewport: Qt.size(width, height)
    readonly property point currentPort: Qt.point(camera.origin.x + diagram.current.right * camera.zoom,
        camera.origin.y + (diagram.current.y + diagram.current.height / 2) * camera.zoom)

    // An arrow key with Ctrl.
    signal nudged(int x, int y)
    signal deleteWanted

    function run(command: string): void {
        if (command === "focus")
            forceActiveFocus();
        else if (command === "add")
            adding.ask(currentPort, Qt.point(0, 0));
        else if (command === "selectAll")
            diagram.selectAll();
        else if (command === "fit")
            camera.showAll();
        else if (command === "zoomIn" || command === "zoomOut")
            camera.zoomBy(command === "zoomIn" ? 1.25 : 0.8);
        else if (command === "delete")
            deleteWanted();
    }

    function arrow(x: int, y: int, modifiers: int): void {
        const shift = (modifiers & Qt.ShiftModifier) !== 0;
        if (!(modifiers & Qt.ControlModifier))
            diagram.step(x, y, shift);
        else if (shift)
            camera.panBy(-80 * x, -80 * y);
        else
            nudged(x, y);
    }

    Accessible.description: hint
    Accessible.role: Accessible.Canvas
    activeFocusOnTab: true

    Keys.onDeletePressed: deleteWanted()
    Keys.onDownPressed: event => arrow(0, 1, event.modifiers)
    Keys.onEnterPressed: diagram.enter()
    Keys.onEscapePressed: gestures.cancel() || Navigation.select(Navigation.node)
    Keys.onLeftPressed: event => arrow(-1, 0, event.modifiers)
    Keys.onMenuPressed: Shared.menuWanted(mapToItem(null, currentPort))
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Insert)
            run("add");
    }
    Keys.onReturnPressed: diagram.enter()
    Keys.onRightPressed: event => arrow(1, 0, event.modifiers)
    Keys.onUpPressed: event => arrow(0, -1, event.modifiers)
    onViewportChanged: camera.viewport = viewport

    Connections {
        function onCanvasWanted(command: string): void {
            if (root.visible)
                root.run(command);
        }

        target: Shared
    }
    Connections {
        function onTold(news: string): void {
            Workspace.done(news);
        }

        target: root.diagram
    }
    Gestures {
        id: gestures

        diagram: root.diagram

        onAddWanted: (point, at) => adding.ask(point, at)
        onDroppedOutside: point => Shared.wireDropped(root.mapToItem(null, point), event => root.diagram.link(event, Qt.point(0, 0)))
        onMenuWanted: point => Shared.menuWanted(root.mapToItem(null, point))
    }
    DiagramView {
        anchors.fill: parent
        colours: Theme.canvas
        font: Theme.small
        gestures: gestures
    }
    MouseArea {
        acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
        anchors.fill: parent
        cursorShape: gestures.cursor
        hoverEnabled: true

        onCanceled: gestures.cancel()
        onDoubleClicked: mouse => gestures.doubleClick(Qt.point(mouse.x, mouse.y))
        onPositionChanged: mouse => gestures.move(Qt.point(mouse.x, mouse.y))
        onPressed: mouse => {
            root.forceActiveFocus();
            gestures.press(Qt.point(mouse.x, mouse.y), mouse.button, mouse.modifiers);
        }
        onReleased: mouse => gestures.release(Qt.point(mouse.x, mouse.y))
        onWheel: wheel => {
            // Two fingers on a touchpad pan; a wheel, or a pinch that comes as Ctrl and a wheel, zooms.
            if (wheel.angleDelta.y % 120 === 0 && wheel.angleDelta.x === 0 || wheel.modifiers & Qt.ControlModifier)
                root.camera.zoomAt(Math.pow(1.0015, wheel.angleDelta.y), Qt.point(wheel.x, wheel.y));
            else
                root.camera.panBy(wheel.angleDelta.x / 2, wheel.angleDelta.y / 2);
        }
    }
    Item {
        id: plane

        scale: root.camera.zoom
        transformOrigin: Item.TopLeft
        x: root.camera.origin.x
        y: root.camera.origin.y
    }
    Port {
        camera: root.camera
        card: root.diagram.current
        objectName: "port"
    }
    Port {
        camera: root.camera
        card: gestures.hovered
        isTarget: gestures.isWiring
        objectName: "hoveredPort"
    }
    Rectangle {
        border.color: Theme.accent
        color: Theme.wash(Theme.accent)
        height: gestures.band.height
        width: gestures.band.width
        x: gestures.band.x
        y: gestures.band.y
    }
    RowLayout {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10
        spacing: 6
        visible: !root.diagram.isEmpty
        width: parent.width - 24
        x: 12

        ZoomButtons {
            camera: root.camera
        }
        RowLayout {
            id: toolRow

            spacing: 6
        }
        Aside {
            Layout.fillWidth: true
            Layout.leftMargin: 6
            opacity: truncated ? 0 : 1
            text: root.camera.leavesFootClear ? root.hint : ""
        }
    }
    AddMenu {
        id: adding

        branches: root.branches
        diagram: root.diagram
    }
    Rectangle {
        color: Theme.accent
        height: 1
        visible: root.activeFocus
        width: parent.width
    }
}
