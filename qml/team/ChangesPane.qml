pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import Befall
import Befall.Model

// What differs from another version, with a way back for each change.
Panel {
    id: root

    Layout.fillWidth: true
    implicitHeight: 200
    objectName: "changes"
    visible: Shared.pane === "changes"

    Keys.onEscapePressed: Shared.pane = ""
    onVisibleChanged: {
        if (!visible)
            return;
        changes.findVersions();
        version.forceActiveFocus();
    }

    ChangeList {
        id: changes

        isActive: root.visible
    }
    Rule {}
    RowLayout {
        Layout.leftMargin: 12
        Layout.margins: 8
        spacing: 8

        Words {
            font: Theme.medium
            text: qsTr("Changes since")
        }
        Select {
            id: version

            Layout.preferredWidth: 280
            objectName: "version"
            options: changes.versions
            raised: true
            text: qsTr("Compare with")
            value: changes.against

            onPicked: value => value === "+" ? folders.open() : changes.against = value

            FolderDialog {
                id: folders

                title: qsTr("Compare with a project’s folder")

                onAccepted: changes.against = Workspace.localPath(selectedFolder)
            }
        }
        Aside {
            Layout.fillWidth: true
            objectName: "count"
            text: changes.isBusy && list.count === 0 ? qsTr("Comparing…") : qsTr("%Ln change(s)", "", list.count)
        }
        PushButton {
            glyph: "split"
            objectName: "setUpMerging"
            text: qsTr("Set up merging")
            tip: qsTr("Lets git join two people’s changes to one file, unless both changed the same field")
            visible: changes.canSetUpMerging && !Document.isForTranslator

            onClicked: changes.setUpMerging()
        }
        PushButton {
            enabled: list.count > 0
            glyph: "chart-line"
            objectName: "compareForecast"
            text: qsTr("Compare the forecast")

            onClicked: changes.compareForecast()
        }
        IconButton {
            glyph: "x"
            tip: qsTr("Close (Esc)")

            onClicked: Shared.pane = ""
        }
    }
    List {
        id: list

        Accessible.name: qsTr("Changes")
        Layout.fillHeight: true
        Layout.fillWidth: true
        model: changes.rows

        delegate: DifferenceLine {
            id: line

            horizontalPadding: 12
            width: list.width

            onClicked: if (row.address) Navigation.reveal(row.address)

            IconButton {
                glyph: "undo-2"
                implicitHeight: 24
                objectName: "revert"
                tip: qsTr("Take this change back")

                onClicked: changes.revert(line.row.key)
            }
        }

        Note {
            anchors.centerIn: parent
            color: changes.trouble ? Theme.loss : Theme.muted
            font: Theme.body
            text: changes.trouble || qsTr("Nothing differs. Pick an earlier version to see what has changed since.")
            visible: list.count === 0 && !changes.isBusy
        }
    }
}
