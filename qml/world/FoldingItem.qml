import QtQuick
import Befall
import Befall.Model

Group {
    id: root

    required property int index
    required property string at
    required property bool isOpen
    property string title
    property string detail
    property alias asksFirst: menu.asksFirst
    // Made while it is open.
    property alias form: unfolded.delegate
    readonly property var value: item.value ?? {}

    signal toggled

    Field {
        id: item

        address: root.at
    }
    RowLayout {
        RowButton {
            Layout.fillWidth: true
            implicitHeight: 24
            text: root.title

            onClicked: root.toggled()

            Icon {
                name: root.isOpen ? "chevron-down" : "chevron-right"
            }
            Words {
                Layout.fillWidth: true
                text: root.title
            }
            Words {
                color: Theme.muted
                font: Theme.code
                text: (root.value.id ?? "") + " · " + root.detail
            }
        }
        ItemMenu {
            id: menu

            address: root.at
            implicitHeight: 24
        }
    }
    When {
        id: unfolded

        holds: root.isOpen
    }
}
