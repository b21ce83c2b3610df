import Befall
import Befall.Model

Group {
    id: root

    required property int index
    required property FoldingList owner
    readonly property string at: owner.address + "/" + index
    readonly property bool isOpen: owner.opened === index
    property string title
    property string detail
    property alias asksFirst: menu.asksFirst
    // Made while it is open.
    property alias form: unfolded.delegate
    readonly property var value: item.value ?? {}

    Field {
        id: item

        address: root.at
    }
    RowLayout {
        RowButton {
            Layout.fillWidth: true
            implicitHeight: 24
            text: root.title

            onClicked: root.owner.opened = root.isOpen ? -1 : root.index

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
