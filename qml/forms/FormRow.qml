pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A label, the controls for one field, and that field's problem.
ColumnLayout {
    id: root

    default property alias controls: line.data
    property alias address: bound.address
    property alias kind: bound.kind
    readonly property Field field: bound
    property string label
    property string help
    property string refusal
    // For a text that is translated.
    property TypoOnly typos: null
    // A rare field is folded away until it is used.
    property bool folded: false
    property bool applies: true
    // Or clearing a rare field would take it away from under the cursor.
    property bool busy: false
    readonly property bool isWanted: (applies && !folded) || bound.isSet || bound.problem !== ""

    function leaveIfUnwanted(): void {
        if (busy && !isWanted)
            root.forceActiveFocus();
    }

    Layout.alignment: Qt.AlignTop
    Layout.fillWidth: true
    spacing: 4
    visible: isWanted || busy

    // The next node may have no such field.
    onAddressChanged: if (busy) Shared.later(leaveIfUnwanted)

    Field {
        id: bound
    }
    RowLayout {
        id: line

        spacing: 8

        Words {
            Layout.alignment: Qt.AlignTop
            Layout.minimumHeight: Theme.controlHeight
            Layout.preferredWidth: Theme.labelWidth
            color: Theme.muted
            text: root.label
            visible: text !== ""
            wrapMode: Text.Wrap

            Explanation {
                text: root.help
            }
        }
    }
    When {
        holds: root.typos !== null && root.typos.count > 0

        delegate: PushButton {
            Layout.alignment: Qt.AlignRight
            glyph: "languages"
            implicitHeight: 24
            objectName: "typoOnly"
            plain: true
            text: qsTr("Typo only")
            tip: qsTr("This change has outdated %n translation(s). If the meaning is the same, keep them current.", "", root.typos?.count ?? 0)

            onClicked: root.typos.keepCurrent()
        }
    }
    ProblemNote {
        field: bound
        refusal: root.refusal
    }
    When {
        holds: bound.modifierCount > 0

        delegate: ModifierList {
            address: bound.address + "/modifiers"
            count: bound.modifierCount
        }
    }
}
