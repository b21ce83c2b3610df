pragma ComponentBehavior: Bound

import Befall

// A list of choices, by their paths.
ListSection {
    id: root

    delegate: FormRow {
        id: line

        required property int index

        address: root.address + "/" + index

        Paragraph {
            objectName: root.objectName + line.index
            text: Shared.catalog.placeOf(line.field.text)
        }
        IconButton {
            glyph: "x"
            tip: qsTr("Remove")

            onClicked: line.field.clear()
        }
    }

    Select {
        Layout.fillWidth: true
        glyph: "plus"
        objectName: root.objectName + "Pick"
        placeholder: qsTr("Add a choice")
        source: words => Shared.catalog.choices(words)

        onPicked: path => root.list.append(path)
    }
}
