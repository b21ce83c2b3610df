pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// A text that is a list: passages, each with one wording or several.
Each {
    id: root

    required property Field field
    property bool multiline: false

    model: field.count

    delegate: Group {
        id: passage

        required property int index
        readonly property string at: root.field.address + "/" + index

        objectName: "passage" + index

        Field {
            id: item

            address: passage.at
        }
        Field {
            id: wordings

            address: passage.at + "/one_of"
        }
        RowLayout {
            ProseRow {
                address: passage.at + "/text"
                multiline: root.multiline
                objectName: "text"
                placeholder: qsTr("A passage")
                visible: wordings.count === 0
            }
            Note {
                Layout.minimumHeight: Theme.controlHeight
                text: qsTr("These take turns, in a shuffled order.")
                visible: wordings.count > 0
            }
            ItemMenu {
                address: passage.at
                extras: [{value: "condition", label: qsTr("Show it only if…"), icon: "split"}]

                onChose: conditions.list.append("")
            }
        }
        Each {
            model: wordings.count

            delegate: ColumnLayout {
                id: wording

                required property int index
                readonly property string at: wordings.address + "/" + index

                objectName: "wording" + index
                spacing: 4

                RowLayout {
                    ProseRow {
                        address: wording.at + "/text"
                        multiline: root.multiline
                        objectName: "text"
                        placeholder: qsTr("The same, in other words")
                    }
                    ItemMenu {
                        address: wording.at
                        extras: [{value: "condition", label: qsTr("Use it only if…"), icon: "split"}]

                        onChose: own.list.append("")
                    }
                }
                CodeList {
                    id: own

                    Layout.topMargin: 0
                    address: wording.at + "/when"
                    folded: true
                    title: qsTr("Used when")
                }
            }
        }
        PushButton {
            glyph: "plus"
            implicitHeight: 24
            objectName: "addWording"
            plain: true
            text: qsTr("Another wording")

            onClicked: item.addWording()
        }
        CodeList {
            id: conditions

            Layout.topMargin: 0
            address: passage.at + "/when"
            folded: wordings.count > 0
            objectName: "when"
            title: qsTr("Shown when")
        }
    }
}
