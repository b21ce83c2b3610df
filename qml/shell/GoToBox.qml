import QtQuick
import QtQuick.Controls.Basic
import Befall
import Befall.Model

// Reaches any event, thing of the world or command by its name.
AbstractButton {
    id: root

    required property var actions

    function commandOptions(): var {
        return actions.map((action, index) => ({value: String(index), label: action.text, icon: "chevron-right",
                                                detail: action.keys ?? action.shortcut}))
                      .filter((option, index) => actions[index].enabled);
    }

    Accessible.name: text
    focusPolicy: Qt.TabFocus
    horizontalPadding: 8
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    objectName: "goTo"
    text: qsTr("Go to anything")

    background: InputFrame {
        focused: root.visualFocus
        hovered: root.hovered
    }
    contentItem: RowLayout {
        spacing: 6

        Icon {
            name: "search"
        }
        Words {
            Layout.fillWidth: true
            color: Theme.muted
            text: root.text
        }
        Aside {
            text: "Ctrl+K"
            visible: root.width > 200
        }
    }

    onClicked: popup.open()

    Connections {
        function onGoToWanted(): void {
            Shared.finishTyping();
            popup.open();
        }

        target: Shared
    }
    OptionPopup {
        id: popup

        hint: qsTr("An event, a variable or a command")
        source: words => Shared.finder.anything(words, root.commandOptions())
        width: 480
        x: (root.width - width) / 2
        y: -4

        onPicked: value => {
            if (!value.includes("|")) {
                Shared.later(() => root.actions[Number(value)].trigger());
                return;
            }
            Navigation.open(value);
            Shared.later(() => Shared.canvasWanted("focus"));
        }
    }
}
