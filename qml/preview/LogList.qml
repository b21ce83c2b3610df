pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Item {
    id: root

    property int shownTurn: -1
    readonly property string latest: log.latest
    readonly property string sought: log.sought

    // A new turn is read from its top; within a turn, what just happened comes into view.
    function follow(): void {
        onceLaidOut.stop();
        list.forceLayout();
        list.positionViewAtBeginning();
        if (sought) {
            list.positionViewAtIndex(log.rows.indexOfKey(sought), ListView.Beginning);
        } else if (shownTurn === Preview.turn) {
            showLatest();
            onceLaidOut.restart();
        }
        shownTurn = Preview.turn;
    }

    function showLatest(): void {
        list.positionViewAtIndex(log.rows.indexOfKey(latest), ListView.Contain);
    }

    onLatestChanged: Shared.later(follow)
    onSoughtChanged: Shared.later(follow)

    // A new row's chips get their height in the next frame.
    Timer {
        id: onceLaidOut

        interval: 50

        onTriggered: root.showLatest()
    }
    PlayLog {
        id: log

        objectName: "playLog"
    }
    List {
        id: list

        anchors.fill: parent
        bottomMargin: 8
        displayMarginEnd: 320 // a row must have its height before it can be brought into view
        model: log.rows
        objectName: "log"

        delegate: Column {
            id: entry

            required property logRow row

            width: list.width - 10

            Caption {
                height: 32
                leftPadding: 6
                topPadding: 6
                visible: entry.row.heading !== ""
                words: entry.row.heading
            }
            RowButton {
                current: entry.row.key === root.sought
                horizontalPadding: 6
                objectName: "entry " + entry.row.path
                opacity: entry.row.isDim ? 0.7 : 1
                text: entry.row.title + " " + entry.row.text
                verticalPadding: 5
                width: parent.width

                onClicked: Navigation.select(entry.row.address)

                Picture {
                    Layout.alignment: Qt.AlignTop
                    color: "transparent"
                    colour: Theme.tones[entry.row.tone]
                    fallback: entry.row.icon
                    size: 32
                    source: entry.row.picture
                }
                ColumnLayout {
                    spacing: 3

                    RowLayout {
                        spacing: 6
                        visible: entry.row.title !== ""

                        Words {
                            Layout.fillWidth: true
                            Layout.maximumWidth: Math.ceil(implicitWidth)
                            font: Theme.strong
                            text: entry.row.title
                        }
                        Note {
                            Layout.preferredWidth: 0
                            opacity: width > 40 ? 1 : 0
                            text: entry.row.context
                            wrapMode: Text.NoWrap
                        }
                    }
                    Prose {
                        color: entry.row.title ? Theme.muted : Theme.text
                        text: entry.row.text
                        visible: text !== ""
                    }
                    Chips {
                        chips: entry.row.chips
                    }
                }
            }
        }
    }
    Note {
        font: Theme.body
        text: qsTr("What happens is written here, turn by turn.")
        visible: list.count === 0
        width: parent.width - 50
        x: 6
        y: 10
    }
    IconButton {
        anchors.right: parent.right
        anchors.rightMargin: 12
        glyph: log.showsHidden ? "eye" : "eye-off"
        tip: log.showsHidden ? qsTr("Leave out the entries that players do not see") : qsTr("Also show the entries that players do not see")
        visible: list.atYBeginning
        y: 6

        onClicked: log.showsHidden = !log.showsHidden
    }
}
