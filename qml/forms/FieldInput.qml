import QtQuick
import Befall
import Befall.Model

CodeInput {
    id: root

    required property Field field

    Layout.fillWidth: true
    text: field.text
    wrong: field.hasError

    onActiveFocusChanged: field.finish()
    onTextEdited: field.type(text)

    Connections {
        function onWanted(): void {
            if (!root.visible)
                return;
            root.forceActiveFocus();
            root.selectAll();
        }

        target: root.field
    }
}
