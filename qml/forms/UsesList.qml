pragma ComponentBehavior: Bound

import Befall
import Befall.Model

Section {
    id: root

    property alias address: uses.address
    property string whenEmpty
    property int tallest: 6 * Theme.controlHeight

    title: qsTr("Where it is used")
    visible: whenEmpty !== "" || uses.rows.count > 0

    Uses {
        id: uses
    }
    Note {
        text: uses.rows.count === 0 ? root.whenEmpty : uses.summary
        visible: root.whenEmpty !== ""
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(root.tallest, uses.rows.count * Theme.controlHeight)
        interactive: contentHeight > height
        model: uses.rows

        delegate: RowButton {
            id: use

            required property useRow row

            objectName: "use"
            text: row.place
            width: list.width

            onClicked: Navigation.reveal(row.address)

            Icon {
                colour: use.row.writes ? Theme.accent : Theme.choice
                name: use.row.writes ? "pencil" : "eye"
            }
            Words {
                Layout.fillWidth: true
                text: use.row.place
            }
            Aside {
                text: use.row.how
            }
        }
    }
}
