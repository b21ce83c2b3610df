pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall

// Shows a value and reports a pick; it never changes the value itself.
AbstractButton {
    id: root

    property var options: []
    property string value
    property string placeholder
    property string newLabel
    property string whenNotFound
    // See OptionPopup.
    property var source: null
    readonly property var chosen: Array.from(options).find(option => option.value === value)
    property string label: chosen ? chosen.label : value
    property string glyph: chosen?.icon ?? ""
    property string detail: chosen?.detail ?? ""
    property bool arrow: true
    property bool raised: false
    property bool wrong: false

    signal opening
    // Also after a pick.
    signal closed
    signal picked(var value)

    function open(): void {
        // It may be asked to a moment after its row was removed.
        if (!Delegates.isInWindow(root))
            return;
        opening();
        popup.active = true;
        (popup.object as OptionPopup).open();
    }

    Accessible.name: text || placeholder
    Accessible.role: Accessible.ComboBox
    focusPolicy: Qt.StrongFocus
    horizontalPadding: 8
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: contentItem.implicitWidth + leftPadding + rightPadding
    opacity: enabled ? 1 : 0.45

    background: InputFrame {
        color: root.raised ? Theme.control : Theme.field
        focused: root.visualFocus
        hovered: root.hovered
        wrong: root.wrong
    }
    contentItem: RowLayout {
        spacing: 6

        Icon {
            name: root.glyph
        }
        Words {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            color: root.label ? Theme.text : Theme.muted
            font: root.raised ? Theme.medium : Theme.body
            text: root.label || root.placeholder
        }
        Aside {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            horizontalAlignment: root.arrow ? Text.AlignLeft : Text.AlignRight
            opacity: width > 30 ? 1 : 0
            text: root.detail
            visible: root.arrow || root.detail !== ""
        }
        Icon {
            name: root.arrow ? "chevron-down" : ""
        }
    }

    Keys.onDownPressed: open()
    Keys.onReturnPressed: open()
    onClicked: open()

    Instantiator {
        id: popup

        active: false

        delegate: OptionPopup {
            parent: root
            newLabel: root.newLabel
            options: root.options
            source: root.source
            value: root.value
            whenNotFound: root.whenNotFound

            onClosed: root.closed()
            onPicked: value => root.picked(value)
        }
    }
}
