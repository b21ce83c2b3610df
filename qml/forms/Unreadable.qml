import Befall
import Befall.Model

Empty {
    required property Thing thing

    Layout.topMargin: 24
    glyph: "file-x"
    objectName: "unreadable"
    text: qsTr("%1 cannot be read.\n\n%2\n\nIt is kept as it is. Fix it in a text editor, and it is read again.").arg(thing.facts.file).arg(thing.facts.error)
}
