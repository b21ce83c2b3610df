import QtQuick
import Befall

// A title, label, hint or reason: one line, or a list of passages.
ColumnLayout {
    id: root

    property alias address: line.address
    property alias label: line.label
    property alias help: line.help
    property alias placeholder: line.placeholder
    property alias applies: line.applies
    property alias folded: line.folded
    property bool offersPassages: false

    Layout.fillWidth: true
    spacing: 4
    visible: line.isWanted || line.busy

    ProseRow {
        id: line

        objectName: root.objectName
        showsBox: !field.isList

        IconButton {
            Layout.alignment: Qt.AlignTop | Qt.AlignRight
            glyph: "plus"
            horizontalPadding: 1
            implicitHeight: Theme.controlHeight
            objectName: "addPassage"
            tip: line.field.isList ? qsTr("Add a passage that is shown only sometimes") : qsTr("Add another wording")
            visible: root.offersPassages || line.field.isList

            onClicked: line.field.isList ? line.field.addPassage() : line.field.addWording()
        }
    }
    PassageList {
        field: line.field
    }
}
