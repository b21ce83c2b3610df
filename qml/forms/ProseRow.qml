pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A text that players read.
FormRow {
    id: root

    property bool multiline: false
    property string placeholder
    property bool showsBox: true
    readonly property ProseBox box: prose.visible ? prose : null
    // For what tokens cannot say. It ends when the box is left.
    property bool showsSource: false

    function showTokens(): void {
        showsSource = false;
    }

    busy: prose.activeFocus || showsSource

    typos: TypoOnly {
        address: root.address
    }

    ProseBox {
        id: prose

        Accessible.name: root.label || root.placeholder
        // The page of the Script view takes the keyboard for the texts that it shows.
        answersWanted: Navigation.view !== "script" || !root.address.startsWith("events/") || /\/(hint|reason|cost_reason)(\/|$)/.test(root.address)
        bottomPadding: 6
        extras: [{value: "(source)", label: qsTr("Edit as an ICU message"), detail: qsTr("with its braces"), icon: "sigma"}]
        field: root.field
        hoverEnabled: true
        implicitHeight: Math.max(root.multiline ? 46 : Theme.controlHeight, contentHeight + topPadding + bottomPadding)
        isOneLine: !root.multiline
        leftPadding: 8
        objectName: root.objectName + "Box"
        placeholderText: root.placeholder
        rightPadding: 8
        topPadding: 6
        visible: root.showsBox && !root.showsSource

        background: InputFrame {
            focused: prose.activeFocus
            hovered: prose.hovered
            wrong: root.field.hasError
        }

        onChose: root.showsSource = true
    }
    When {
        holds: root.showsSource

        delegate: SmartText {
            Accessible.name: prose.Accessible.name
            field: root.field
            multiline: root.multiline
            objectName: root.objectName + "Source"

            onActiveFocusChanged: if (!activeFocus) Shared.later(root.showTokens)
        }

        onItemAdded: (index, item) => item.forceActiveFocus()
    }
}
