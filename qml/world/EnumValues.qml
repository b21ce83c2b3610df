pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// An enum's values as a table, with a column for each of its fields.
ListSection {
    id: root

    property string enumId
    // The value that is being given a picture.
    property int pictured: -1
    readonly property var columns: Shared.fields[enumId] ?? []

    addTip: qsTr("Add a value")
    objectName: "enumValues"

    delegate: ColumnLayout {
        id: line

        required property int index
        readonly property string at: root.address + "/" + index

        objectName: "enumValue" + index
        spacing: 4

        RowLayout {
            Layout.rightMargin: 22
            spacing: 4
            visible: line.index === 0

            Each {
                model: [qsTr("Label"), qsTr("Id"), ...Array.from(root.columns).map(column => column.label)]

                delegate: Note {
                    required property string modelData

                    Layout.preferredWidth: 100
                    text: modelData
                }
            }
        }
        RowLayout {
            spacing: 4

            TextRow {
                Layout.preferredWidth: 100
                address: line.at + "/label"
                language: "plain"
                objectName: "label"
                placeholder: qsTr("Label")
            }
            IdRow {
                Layout.preferredWidth: 100
                address: line.at + "/id"
            }
            Each {
                model: root.columns

                delegate: ValueRow {
                    required property var modelData

                    Layout.preferredWidth: 100
                    address: line.at + "/values/" + modelData.value
                    fallback: modelData.start
                    objectName: "cell"
                    resettable: false
                    type: modelData.type
                }
            }
            ItemMenu {
                address: line.at
                asksFirst: true
                extras: [{value: "colour", label: qsTr("Give it a colour on the board"), icon: "palette"},
                         {value: "picture", label: qsTr("Give it a picture"), icon: "image"}]

                onChose: value => value === "colour" ? colour.field.put("#3a6ea5") : root.pictured = line.index
            }
        }
        Field {
            id: image

            address: line.at + "/image"
        }
        When {
            holds: image.isSet || root.pictured === line.index

            delegate: PictureRow {
                Layout.rightMargin: 22
                address: image.address
            }
        }
        TextRow {
            id: colour

            Layout.rightMargin: 22
            address: line.at + "/data/color"
            folded: true
            label: qsTr("Colour")
            language: "plain"
        }
    }

    onAdd: list.appendNamed({id: "new_value", label: Shared.catalog.content(QT_TRANSLATE_NOOP("Content", "New value"))})
}
