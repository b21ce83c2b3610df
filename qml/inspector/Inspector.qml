pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The form for the selected card.
Rectangle {
    id: root

    readonly property string sort: selected.facts.sort
    readonly property string at: selected.address
    readonly property bool isNode: sort === "event" || sort === "choice" || sort === "outcome"
    property bool showsAll: false

    color: Theme.panel

    Keys.onEscapePressed: Shared.canvasWanted("focus")
    onAtChanged: scroller.contentY = 0

    Thing {
        id: selected

        address: Navigation.node
    }
    Connections {
        function onRenameWanted(): void {
            if (root.visible)
                idRow.edit();
        }

        target: Shared
    }
    Empty {
        anchors.centerIn: parent
        glyph: "mouse-pointer-click"
        text: qsTr("Select an event to edit it here.")
        visible: root.sort === ""
        width: parent.width - 48
    }
    Unreadable {
        anchors.centerIn: parent
        thing: selected
        visible: root.sort === "unreadable" && Selection.count < 2
        width: parent.width - 48
    }
    When {
        holds: Selection.count > 1

        delegate: BulkEditor {
            height: root.height
            width: root.width
        }
    }
    Scroller {
        id: scroller

        anchors.fill: parent
        objectName: "inspector"
        spacing: 6
        visible: root.isNode && Selection.count < 2

        RowLayout {
            spacing: 8

            IconButton {
                glyph: "arrow-left"
                objectName: "toParent"
                tip: qsTr("Back to what leads here")
                visible: selected.facts.parent !== ""

                onClicked: Navigation.select(selected.facts.parent)
            }
            Icon {
                colour: Theme.tones[selected.facts.tone]
                name: selected.facts.icon
                size: 18
            }
            Words {
                Layout.fillWidth: true
                font: Theme.heading
                text: selected.facts.title
            }
            PushButton {
                glyph: "play"
                objectName: "fireNow"
                text: qsTr("Fire now")
                tip: root.sort === "outcome" ? qsTr("Start the event in the preview, and let it come to this outcome (F6)")
                                             : qsTr("Start the event in the preview, whatever its conditions (F6)")

                onClicked: Shared.fireWanted(root.at)
            }
            IconButton {
                glyph: "trash-2"
                objectName: "deleteNode"
                tip: qsTr("Delete")

                onClicked: Shared.deleteWanted(root.at)
            }
        }
        IdRow {
            id: idRow

            address: root.at + "/id"
            label: root.sort === "event" ? "" : qsTr("Id")
            objectName: "id"
            quiet: true

            StatusButtons {
                status: selected.facts.status
                visible: root.sort === "event"
            }
        }
        ProblemNote {
            field: Field {
                address: selected.address
            }
        }
        WordsForm {
            showsAll: root.showsAll
            thing: selected
        }
        GatesForm {
            showsAll: root.showsAll
            thing: selected
        }
        CodeList {
            address: root.at + "/effects"
            isEffect: true
            objectName: "effects"
            help: qsTr("What changes when this happens, from top to bottom.")
            title: qsTr("Effects")
        }
        BranchesForm {
            showsAll: root.showsAll
            thing: selected
        }
        TimingForm {
            showsAll: root.showsAll
            thing: selected
        }
        ForecastSummary {
            address: root.at
        }
        CommentSection {
            address: root.at
        }
        UsesList {
            address: root.at
        }
        ExtrasForm {
            showsAll: root.showsAll
            thing: selected
        }
        PushButton {
            Layout.topMargin: 8
            glyph: root.showsAll ? "chevron-up" : "chevron-down"
            objectName: "moreFields"
            plain: true
            text: root.showsAll ? qsTr("Fewer fields") : qsTr("More fields")

            onClicked: root.showsAll = !root.showsAll
        }
    }
}
