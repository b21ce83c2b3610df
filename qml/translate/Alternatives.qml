pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The texts that lost a conflict in an import.
Section {
    id: root

    required property stringFacts facts

    signal used(string text)
    signal dismissed(string text)

    title: qsTr("Set aside in an import")
    visible: facts.alternatives.length > 0

    Each {
        model: root.facts.alternatives

        delegate: RowLayout {
            id: other

            required property changeSide modelData

            spacing: 6

            MessageBox {
                Accessible.name: root.title
                isRightToLeft: root.facts.isRightToLeft
                language: "diff"
                objectName: "alternative"
                readOnly: true
                runs: other.modelData.runs
                value: other.modelData.text
            }
            PushButton {
                objectName: "useAlternative"
                text: qsTr("Use this")
                tip: qsTr("The present translation is set aside in its place")

                onClicked: root.used(other.modelData.text)
            }
            IconButton {
                glyph: "x"
                objectName: "dismissAlternative"
                tip: qsTr("Forget this text")

                onClicked: root.dismissed(other.modelData.text)
            }
        }
    }
}
