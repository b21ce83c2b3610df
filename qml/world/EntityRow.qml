pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// One line of the table of entities, which opens into the entity's whole form.
ColumnLayout {
    id: root

    required property entityLine line
    required property var columns
    required property bool showsName
    required property bool isOpen

    signal toggled
    signal chose(string value)

    spacing: 4

    RowLayout {
        spacing: 4

        IconButton {
            Layout.alignment: Qt.AlignTop
            glyph: root.isOpen ? "chevron-down" : "chevron-right"
            implicitHeight: Theme.controlHeight
            objectName: "open"
            tip: qsTr("Its id, its picture and all its values")

            onClicked: root.toggled()
        }
        Words {
            Layout.alignment: Qt.AlignTop
            Layout.minimumHeight: Theme.controlHeight
            Layout.preferredWidth: 110
            objectName: "name"
            text: root.line.name
            visible: root.showsName
        }
        Each {
            model: root.columns.length

            delegate: ValueRow {
                required property int index
                readonly property var column: root.columns[index] ?? {pointer: "/", type: "text", label: ""}

                Layout.preferredWidth: 100
                address: root.line.address + "/values" + column.pointer
                arrow: false
                fallback: column.start
                name: column.label
                objectName: "cell" + index
                resettable: false
                type: column.type
            }
        }
        ItemMenu {
            address: root.line.address
            extras: [{value: "duplicate", label: qsTr("Duplicate"), icon: "copy"}]
            isRemovedByOwner: true

            onChose: value => root.chose(value)
        }
    }
    When {
        holds: root.isOpen

        delegate: Group {
            Layout.leftMargin: 28

            IdRow {
                address: root.line.address + "/id"
                label: qsTr("Id")
                objectName: "id"
            }
            SelectRow {
                id: kindRow

                address: root.line.address + "/kind"
                help: qsTr("Its sort, which decides the fields that it has.")
                label: qsTr("Is a")
                options: Shared.lists.kinds
            }
            PictureRow {
                address: root.line.address + "/image"
            }
            ValueGrid {
                at: root.line.address
                variables: Shared.fields[kindRow.field.text] ?? []
            }
        }
    }
}
