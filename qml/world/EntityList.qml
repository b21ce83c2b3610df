pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A scenario's entities. One at a time is open.
ListSection {
    id: root

    property int opened: -1

    addTip: qsTr("Add an entity")
    objectName: "entities"
    title: qsTr("Entities")

    delegate: Group {
        id: entity

        required property int index
        readonly property bool open: root.opened === index

        Field {
            id: item

            address: root.address + "/" + entity.index
        }
        RowLayout {
            RowButton {
                Layout.fillWidth: true
                implicitHeight: 24
                text: String(item.value?.values?.name ?? item.value?.id ?? "")

                onClicked: root.opened = entity.open ? -1 : entity.index

                Icon {
                    name: entity.open ? "chevron-down" : "chevron-right"
                }
                Words {
                    Layout.fillWidth: true
                    text: String(item.value?.values?.name ?? item.value?.id ?? "")
                }
                Words {
                    color: Theme.muted
                    font: Theme.code
                    text: (item.value?.id ?? "") + " · " + (item.value?.kind ?? "")
                }
            }
            ItemMenu {
                address: item.address
                implicitHeight: 24
            }
        }
        When {
            holds: entity.open

            delegate: ColumnLayout {
                Layout.fillWidth: true
                spacing: 4

                IdRow {
                    address: item.address + "/id"
                    label: qsTr("Id")
                }
                SelectRow {
                    id: kindRow

                    address: item.address + "/kind"
                    label: qsTr("Kind")
                    options: Shared.lists.kinds
                }
                ValueGrid {
                    at: item.address
                    variables: Shared.fields[kindRow.field.text] ?? []
                }
            }
        }
    }

    onAdd: {
        const kind = Shared.lists.kinds[0].value;
        opened = list.count;
        list.appendNamed({id: kind, kind: kind});
    }

    Connections {
        function onRevealing(address: string): void {
            if (address.startsWith(root.address + "/"))
                root.opened = parseInt(address.slice(root.address.length + 1));
        }

        target: Navigation
    }
}
