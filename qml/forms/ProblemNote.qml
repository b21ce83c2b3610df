pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// A field's problem, under the field.
ColumnLayout {
    id: root

    required property Field field
    // A refusal to show instead.
    property string refusal

    spacing: 4
    visible: refusal !== "" || field.problem !== ""

    Note {
        color: root.field.hasError || root.refusal ? Theme.loss : Theme.accent
        objectName: "problem"
        text: root.refusal || root.field.problem
    }
    When {
        holds: root.field.nearName !== ""

        delegate: PushButton {
            glyph: "check"
            objectName: "useNearName"
            text: qsTr("Use “%1”").arg(root.field.nearName)

            onClicked: root.field.useNearName()
        }
    }
    PushButton {
        glyph: "plus"
        objectName: "createVariable"
        text: qsTr("Create the variable “%1”").arg(root.field.unknownName)
        visible: root.field.unknownName !== ""

        onClicked: root.field.createVariable()
    }
    When {
        holds: root.field.warning !== "" && root.refusal === ""

        delegate: IconButton {
            glyph: "eye-off"
            objectName: "dismissHere"
            text: qsTr("Dismiss")

            onClicked: Shared.dismissWanted(root.field.address, root.field.warning, root.field.problem)
        }
    }
    When {
        holds: root.field.offersPrice

        delegate: PushButton {
            glyph: "tag"
            objectName: "makePrice"
            text: qsTr("Make it the price")

            onClicked: root.field.makePrice()
        }
    }
}
