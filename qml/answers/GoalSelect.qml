import Befall

// Picks a number or takes a formula, and asks about it.
RowLayout {
    id: root

    required property bool isStale
    property alias placeholder: goal.placeholder

    signal asked(string formula)

    spacing: 8

    Select {
        id: goal

        Layout.preferredWidth: 190
        newLabel: qsTr("The formula %1")
        objectName: "goal"
        options: Array.from(Shared.lists.variables).filter(one => one.type === "int" || one.type === "number")
        raised: true

        onPicked: formula => {
            value = formula;
            root.asked(formula);
        }
    }
    PushButton {
        objectName: "askAgain"
        text: qsTr("Ask again")
        visible: root.isStale

        onClicked: root.asked(goal.value)
    }
}
