import QtQuick
import Befall
import Befall.Model

// Edits one cell of the table, for all the selected events.
Item {
    id: root

    property string field
    property string title

    function edit(cell: Item, edited: string, heading: string, text: string): void {
        const corner = cell.mapToItem(parent, 0, 0);
        x = corner.x;
        y = corner.y + cell.height;
        field = edited;
        title = heading;
        if (field === "once") {
            form.set(field, text ? "" : "true");
        } else if (field === "group" || field === "pool") {
            picker.value = text;
            picker.open();
        } else {
            box.text = text;
            typing.open();
        }
    }

    BulkForm {
        id: form

        isActive: false
    }
    OptionPopup {
        id: picker

        newLabel: root.field === "group" ? qsTr("New group “%1”") : ""
        options: root.field === "group" ? Shared.lists.groups : Shared.lists.pools

        onPicked: value => form.set(root.field, value)
    }
    Flyout {
        id: typing

        focus: true
        padding: 8
        width: 240

        onOpened: {
            box.forceActiveFocus();
            box.selectAll();
        }

        ColumnLayout {
            anchors.fill: parent
            spacing: 6

            CodeInput {
                id: box

                Accessible.name: root.title
                Layout.fillWidth: true
                address: root.field === "tags" ? "" : Navigation.event + "/" + root.field
                isLive: false
                objectName: "cell"

                onAccepted: {
                    typing.close();
                    form.set(root.field, text);
                }
            }
            Note {
                text: qsTr("Enter sets it for %n event(s).", "", Selection.count)
            }
        }
    }
}
