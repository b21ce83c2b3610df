import QtQuick
import Befall
import Befall.Model

// For how long an effect lasts.
RowLayout {
    id: root

    required property CodeRow code
    required property codePickers pickers
    readonly property int count: Number(pickers.duration) || 0

    Layout.alignment: Qt.AlignRight
    Layout.rightMargin: 22
    spacing: 4

    Check {
        Layout.rightMargin: root.pickers.lasts ? 4 : 0
        objectName: "lasts"
        on: root.pickers.lasts
        text: qsTr("Only for a while")

        onClicked: on ? root.code.makePermanent() : root.code.setDuration("4", false)
    }
    CodeInput {
        Accessible.name: qsTr("Duration")
        Layout.preferredWidth: 44
        address: root.code.address
        objectName: "duration"
        text: root.pickers.duration
        visible: root.pickers.lasts

        onTextEdited: root.code.setDuration(text, root.pickers.isInYears)
    }
    Select {
        objectName: "durationUnit"
        options: [{value: "turn", label: qsTr("turn(s)", "", root.count)},
                  ...(Shared.lists.seasons.length > 0 ? [{value: "year", label: qsTr("year(s)", "", root.count)}] : [])]
        text: qsTr("Unit")
        value: root.pickers.isInYears ? "year" : "turn"
        visible: root.pickers.lasts

        onPicked: unit => root.code.setDuration(root.pickers.duration, unit === "year")
    }
}
