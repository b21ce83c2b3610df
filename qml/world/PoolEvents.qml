pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A pool's events, to drag into the order in which they are tried.
Section {
    id: root

    property alias address: order.address
    // While a row is dragged: the one that it would take the place of.
    property int target: -1

    help: qsTr("Drag an event to change when it is tried.")
    title: qsTr("Its events, in order")

    PoolOrder {
        id: order

        isActive: root.visible
    }
    Note {
        text: list.count === 0 ? qsTr("None yet. Pick this pool in an event’s form.")
            : order.isFixed ? qsTr("Drag a row, or press Ctrl+↑ or Ctrl+↓. That sets the events’ priorities.")
                            : qsTr("A formula decides some of their priorities, so the order varies.")
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 12.5 * Theme.controlHeight)
        model: order.rows

        delegate: RowButton {
            id: line

            required property nodeLook row
            required property int index

            current: root.target === index
            objectName: "order " + text
            text: row.title
            width: list.width - 10

            Keys.onDownPressed: event => step(event, 1)
            Keys.onUpPressed: event => step(event, -1)
            onClicked: Navigation.reveal(row.address)

            function step(event: KeyEvent, by: int): void {
                if (event.modifiers & Qt.ControlModifier)
                    order.move(index, index + by);
                list.positionViewAtIndex(index + by, ListView.Contain);
                list.itemAtIndex(index + by)?.forceActiveFocus(Qt.TabFocusReason);
            }

            Aside {
                Layout.preferredWidth: 24
                horizontalAlignment: Text.AlignRight
                text: line.index + 1
            }
            Icon {
                colour: Theme.tones[line.row.tone]
                name: line.row.icon
            }
            Words {
                Layout.fillWidth: true
                text: line.text

                DragHandler {
                    cursorShape: Qt.ClosedHandCursor
                    enabled: order.isFixed
                    grabPermissions: PointerHandler.CanTakeOverFromAnything
                    target: null

                    onActiveChanged: {
                        if (!active && root.target >= 0)
                            order.move(line.index, root.target);
                        if (!active)
                            root.target = -1;
                    }
                    onTranslationChanged: {
                        if (active)
                            root.target = Math.max(0, Math.min(list.count - 1, line.index + Math.round(translation.y / line.height)));
                    }
                }
            }
        }
    }
}
