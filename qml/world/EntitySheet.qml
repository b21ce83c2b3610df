pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A scenario's entities as a table. It shows as many columns as fit, and arrows lead to the others.
Section {
    id: root

    property alias address: table.address
    // Its own width would not do to count the columns by, since that grows with them.
    property real room: 0
    readonly property entityLines lines: table.lines
    readonly property var columns: Array.from(table.columns)
    // The name stays in sight.
    readonly property int pinned: table.needsNames ? 0 : 1
    readonly property int fitting: Math.max(1, Math.floor((room - 190) / 96))
    readonly property int firstShown: Math.max(pinned, Math.min(wantedFirst, columns.length - fitting))
    readonly property var shown: [...columns.slice(0, pinned), ...columns.slice(firstShown, firstShown + fitting)]
    property int wantedFirst: 0
    // The address of the entity whose whole form is open.
    property string opened

    addTip: qsTr("Add a person or thing")
    objectName: "entities"
    help: qsTr("Those that exist when this scenario starts.")
    title: qsTr("People and things")

    onAdd: table.add()

    EntityTable {
        id: table

        onRevealed: (line, column) => {
            root.opened = column < 0 ? root.lines.allAt(line).address : "";
            if (column >= root.pinned)
                root.wantedFirst = column;
            rows.reveal(line);
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 4
        visible: table.sheets.length > 1

        Repeater {
            model: table.sheets

            delegate: PushButton {
                required property var modelData

                current: table.sheet === modelData.value
                glyph: modelData.icon
                objectName: "sheet " + modelData.value
                text: modelData.label

                onClicked: table.sheet = modelData.value
            }
        }
    }
    RowLayout {
        spacing: 6

        Input {
            Layout.fillWidth: true
            glyph: "list-filter"
            objectName: "entityFilter"
            placeholderText: qsTr("Filter")
            text: table.filter

            Keys.onPressed: event => Shared.takeUndoKeys(event)
            onTextEdited: table.filter = text
        }
        PushButton {
            glyph: "copy"
            objectName: "copyRows"
            text: qsTr("Copy")
            tip: qsTr("Copy these rows, for a spreadsheet")

            onClicked: table.copy()
        }
        PushButton {
            glyph: "download"
            objectName: "pasteRows"
            text: qsTr("Paste")
            tip: qsTr("Add rows from a spreadsheet, or a list of names. A row with a known name changes that one.")

            onClicked: table.paste()
        }
        Each {
            model: root.columns.length > root.pinned + root.fitting ? [-1, 1] : []

            delegate: PushButton {
                required property int modelData

                enabled: modelData < 0 ? root.firstShown > root.pinned : root.firstShown + root.fitting < root.columns.length
                glyph: modelData < 0 ? "chevron-left" : "chevron-right"
                objectName: modelData < 0 ? "earlierColumns" : "laterColumns"
                tip: qsTr("Show other columns")

                onClicked: root.wantedFirst = root.firstShown + modelData * root.fitting
            }
        }
    }
    Note {
        text: table.filter ? qsTr("Nobody and nothing has these words.") : qsTr("None yet. Add one with +, or paste a list of names.")
        visible: root.lines.all.length === 0
    }
    RowLayout {
        Layout.leftMargin: table.needsNames ? 142 : 28
        Layout.rightMargin: 22
        spacing: 4
        visible: root.lines.all.length > 0

        Each {
            model: root.shown.length

            delegate: RowButton {
                id: heading

                required property int index
                readonly property var column: root.shown[index] ?? {label: "", pointer: ""}

                Layout.fillWidth: true
                Layout.preferredWidth: 100
                implicitHeight: 24
                objectName: "heading " + column.label
                text: column.label

                onClicked: table.sortBy(column.pointer)

                Note {
                    text: heading.text
                    wrapMode: Text.NoWrap
                }
                Icon {
                    name: table.sortedBy !== heading.column.pointer ? "" : table.isDescending ? "arrow-down" : "arrow-up"
                    size: 12
                }
            }
        }
    }
    LongColumn {
        id: rows

        Layout.fillWidth: true
        count: root.lines.all.length
        visible: count > 0

        delegate: EntityRow {
            required property int index

            columns: root.shown
            isOpen: root.opened === line.address
            line: root.lines.allAt(index)
            objectName: "entity" + index
            showsName: table.needsNames

            onChose: value => value === "duplicate" ? table.duplicate(line.address) : table.remove(line.address)
            onToggled: root.opened = isOpen ? "" : line.address
        }

        onRevealedTooSoon: Navigation.revealAgain()
    }
}
