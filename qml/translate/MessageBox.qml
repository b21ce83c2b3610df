import QtQuick
import Befall

// A source or a translation.
TextBox {
    id: root

    // Has the first say about each key.
    property var takesKey: () => false

    signal entered

    leftPadding: readOnly ? 0 : 8
    padding: readOnly ? 0 : 6

    background: InputFrame {
        focused: root.activeFocus
        hovered: root.hovered
        visible: !root.readOnly
    }

    Keys.onPressed: event => {
        if (takesKey(event))
            return;
        const enters = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            nextItemInFocusChain(event.key === Qt.Key_Tab).forceActiveFocus(Qt.TabFocusReason);
        else if (enters && !(event.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)))
            entered();
        else
            return takeEditingKeys(event);
        event.accepted = true;
    }
}
