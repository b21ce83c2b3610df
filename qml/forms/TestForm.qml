import Befall

// One balance test of a scenario.
ColumnLayout {
    id: root

    required property string at

    spacing: 4

    CodeLine {
        address: root.at + "/that"
        followsPreview: false
        itemAddress: root.at
        objectName: "that"
    }
    ConstantRow {
        address: root.at + "/at"
        help: qsTr("The turn at whose end the condition is tested.")
        label: qsTr("At turn")
        objectName: "at"
        placeholder: qsTr("the last")
    }
    ConstantRow {
        address: root.at + "/at_least"
        help: qsTr("The test fails if the condition holds in fewer playthroughs than this.")
        label: qsTr("In at least")
        objectName: "atLeast"
        placeholder: "0"
        unit: qsTr("% of runs")
    }
    ConstantRow {
        address: root.at + "/at_most"
        help: qsTr("The test fails if the condition holds in more playthroughs than this.")
        label: qsTr("In at most")
        objectName: "atMost"
        placeholder: "100"
        unit: qsTr("% of runs")
    }
}
