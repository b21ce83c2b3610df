pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Moves or removes one item of a list.
IconButton {
    id: root

    property alias address: item.address
    // More options to put first; `chose` tells which was picked.
    property var extras: []
    property bool canMove: true
    // A named thing may be in use, which the user is told first.
    property bool asksFirst: false
    // Then `chose` tells of that too.
    property bool isRemovedByOwner: false

    signal chose(string value)
    // The item is about to be moved or removed.
    signal displaced

    Layout.alignment: Qt.AlignTop
    glyph: "ellipsis-vertical"
    horizontalPadding: 1
    implicitHeight: Theme.controlHeight
    objectName: "itemMenu"
    tip: qsTr("Move or remove")

    onClicked: {
        menu.active = true;
        (menu.object as OptionPopup).open();
    }

    Field {
        id: item
    }
    Instantiator {
        id: menu

        active: false

        delegate: OptionPopup {
            parent: root
            options: [...root.extras, ...(root.canMove ? [{value: "up", label: qsTr("Move up"), icon: "arrow-up"},
                                                          {value: "down", label: qsTr("Move down"), icon: "arrow-down"}] : []),
                      {value: "remove", label: qsTr("Remove"), icon: "trash-2"}]
            width: 260

            onPicked: value => {
                if (value === "up" || value === "down" || value === "remove")
                    root.displaced();
                if (value === "up" || value === "down")
                    item.move(value === "up" ? -1 : 1);
                else if (value !== "remove" || root.isRemovedByOwner)
                    root.chose(value);
                else if (root.asksFirst)
                    Shared.deleteWanted(item.address);
                else
                    item.clear();
            }
        }
    }
}
