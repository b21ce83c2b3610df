import QtQuick
import Befall
import Befall.Model

// An id. It is renamed, with every use, when the user leaves the box.
FormRow {
    id: root

    property alias quiet: box.quiet
    // What is typed belongs to the thing that it was typed for, even if the selection moves first.
    property string typedFor
    property string typed

    function edit(): void {
        box.forceActiveFocus();
        box.selectAll();
    }

    function commit(): void {
        if (!typedFor)
            return;
        target.address = typedFor;
        const isShown = typedFor === address;
        typedFor = "";
        const why = target.rename(typed);
        refusal = isShown ? why : "";
        box.text = Qt.binding(() => root.field.text);
    }

    help: qsTr("The name that formulas, saves and translations use. Renaming follows every use (F2).")

    onAddressChanged: {
        refusal = "";
        Shared.later(commit);
    }

    Field {
        id: target
    }
    Input {
        id: box

        Accessible.name: qsTr("Id")
        Layout.fillWidth: true
        color: quiet && !activeFocus ? Theme.muted : Theme.text
        font: Theme.code
        objectName: root.objectName + "Box"
        text: root.field.text
        wrong: root.refusal !== "" || root.field.hasError

        Keys.onEscapePressed: {
            root.typedFor = "";
            text = Qt.binding(() => root.field.text);
        }
        Keys.onPressed: event => {
            if (!root.typedFor)
                Shared.takeUndoKeys(event);
        }
        onEditingFinished: root.commit()
        onTextEdited: {
            root.typedFor = root.address;
            root.typed = text;
            root.refusal = "";
        }

        Connections {
            function onWanted(): void {
                root.edit();
            }

            target: root.field
        }
        Connections {
            function onFinishTyping(): void {
                root.commit();
            }

            target: Shared
        }
    }
}
