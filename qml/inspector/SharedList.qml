pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The tags, conditions or effects that all the selected events have.
Section {
    id: root

    required property BulkForm bulk
    required property string list
    required property string hint
    readonly property var shared: bulk.shared

    objectName: list
    visible: shared.events > 0

    Each {
        model: root.shared[root.list]

        delegate: RowLayout {
            id: item

            required property string modelData

            Words {
                Layout.fillWidth: true
                Layout.leftMargin: 8
                font: root.list === "tags" ? Theme.body : Theme.code
                text: item.modelData
            }
            IconButton {
                glyph: "x"
                objectName: "remove"
                tip: qsTr("Remove from all of them")

                onClicked: root.bulk.removeFrom(root.list, item.modelData)
            }
        }
    }
    CodeInput {
        Layout.fillWidth: true
        address: root.list === "tags" ? "" : Navigation.event + "/" + root.list + "/0"
        glyph: "plus"
        isLive: false
        objectName: "new"
        placeholderText: root.hint

        onAccepted: {
            root.bulk.addTo(root.list, text);
            clear();
        }
    }
}
