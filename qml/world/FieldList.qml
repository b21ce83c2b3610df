pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The fields of a kind or an enum. One at a time is open.
ListSection {
    id: root

    property int opened: -1

    addTip: qsTr("Add a field")
    objectName: "fields"

    delegate: Group {
        id: field

        required property int index
        readonly property bool open: root.opened === index

        Field {
            id: item

            address: root.address + "/" + field.index
        }
        RowLayout {
            RowButton {
                Layout.fillWidth: true
                implicitHeight: 24
                text: item.value?.label ?? item.value?.id ?? ""

                onClicked: root.opened = field.open ? -1 : field.index

                Icon {
                    name: field.open ? "chevron-down" : "chevron-right"
                }
                Words {
                    Layout.fillWidth: true
                    text: item.value?.label ?? item.value?.id ?? ""
                }
                Words {
                    color: Theme.muted
                    font: Theme.code
                    text: (item.value?.id ?? "") + " · " + (item.value?.type ?? "int")
                }
            }
            ItemMenu {
                address: item.address
                asksFirst: true
                implicitHeight: 24
            }
        }
        When {
            holds: field.open

            delegate: VariableForm {
                Layout.fillWidth: true
                at: item.address
                isField: true
            }
        }
    }

    onAdd: {
        opened = list.count;
        list.appendNamed({id: "new_field", label: Shared.catalog.content(QT_TRANSLATE_NOOP("Content", "New field"))});
    }

    Connections {
        function onRevealing(address: string): void {
            if (address.startsWith(root.address + "/"))
                root.opened = parseInt(address.slice(root.address.length + 1));
        }

        target: Navigation
    }
}
