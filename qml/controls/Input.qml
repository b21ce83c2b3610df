import QtQuick
import QtQuick.Controls.Basic
import Befall

TextField {
    id: root

    property string glyph
    property string unit
    property bool wrong: false
    property bool quiet: false

    Accessible.name: placeholderText
    color: Theme.text
    font: Theme.body
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: 64
    leftPadding: glyph ? 30 : 8
    opacity: enabled ? 1 : 0.45
    placeholderTextColor: Theme.muted
    rightPadding: unit ? unitWords.implicitWidth + 12 : 8
    selectByMouse: true
    selectedTextColor: Theme.accentInk
    selectionColor: Theme.accentFill
    verticalAlignment: TextInput.AlignVCenter

    background: InputFrame {
        focused: root.activeFocus
        hovered: root.hovered
        quiet: root.quiet
        wrong: root.wrong
    }

    // A text that is too long for the box shows its beginning, not its end.
    onTextChanged: if (!activeFocus) cursorPosition = 0

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: root.glyph
        x: 8
    }
    Words {
        id: unitWords

        anchors.right: parent.right
        anchors.rightMargin: 8
        color: Theme.muted
        height: parent.height
        text: root.unit
    }
}
