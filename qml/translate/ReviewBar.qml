pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// Approves the selected string or sends it back, and shows its earlier wordings.
ColumnLayout {
    id: root

    required property StringReview review
    required property stringFacts facts
    readonly property string address: facts.address
    property bool asksWhy: false

    signal judged
    signal drafted
    signal cancelled
    signal taken(string text)

    function approve(): void {
        review.approve();
        judged();
    }

    function askWhy(): void {
        asksWhy = facts.state !== "missing";
        reason.text = "";
        if (asksWhy)
            reason.forceActiveFocus();
    }

    function sendBack(): void {
        asksWhy = false;
        review.sendBack(reason.text);
        judged();
    }

    spacing: 6

    onAddressChanged: asksWhy = false

    Flow {
        Layout.fillWidth: true
        spacing: 6

        PushButton {
            enabled: root.facts.state !== "missing"
            glyph: "badge-check"
            objectName: "approve"
            text: qsTr("Approve")
            tip: qsTr("Mark it reviewed, and go on (F3)")

            onClicked: root.approve()
        }
        PushButton {
            enabled: root.facts.state !== "missing"
            glyph: "undo-2"
            objectName: "sendBack"
            text: qsTr("Send back…")
            tip: qsTr("Make it a draft, say why, and go on (F4)")

            onClicked: root.askWhy()
        }
        PushButton {
            enabled: root.facts.state !== "missing"
            objectName: "markDraft"
            text: qsTr("Draft, next")
            tip: qsTr("Keep it to do, and go on (Ctrl+Alt+Enter)")

            onClicked: root.drafted()
        }
        PushButton {
            glyph: "history"
            objectName: "earlierWordings"
            text: qsTr("Earlier wordings")

            onClicked: root.review.lookUpWordings()
        }
    }
    RowLayout {
        spacing: 6
        visible: root.asksWhy

        Input {
            id: reason

            Layout.fillWidth: true
            objectName: "whySentBack"
            placeholderText: qsTr("What should change?")

            Keys.onEscapePressed: {
                root.asksWhy = false;
                root.cancelled();
            }
            onAccepted: root.sendBack()
        }
        PushButton {
            text: qsTr("Send back")
            tip: qsTr("Enter")

            onClicked: root.sendBack()
        }
    }
    Note {
        color: Theme.accent
        objectName: "sentBack"
        text: qsTr("Sent back: %1").arg(root.review.whySentBack)
        visible: root.review.whySentBack !== ""
    }
    Note {
        objectName: "wordingsNews"
        text: root.review.lookUpNews
        visible: text !== ""
    }
    Each {
        model: root.review.wordings

        delegate: RowLayout {
            id: earlier

            required property wordingRow row

            spacing: 6

            ColumnLayout {
                spacing: 0

                Note {
                    objectName: "wordingOrigin"
                    text: earlier.row.origin
                }
                MessageBox {
                    Accessible.name: earlier.row.origin
                    isRightToLeft: root.facts.isRightToLeft
                    language: "diff"
                    objectName: "wording"
                    readOnly: true
                    runs: earlier.row.runs
                    value: earlier.row.text
                }
            }
            PushButton {
                objectName: "useWording"
                text: qsTr("Use this")

                onClicked: root.taken(earlier.row.text)
            }
        }
    }
}
