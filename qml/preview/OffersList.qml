pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Scroller {
    id: root

    readonly property playFacts facts: Shared.play

    margin: 10
    objectName: "offers"

    RowLayout {
        Layout.maximumHeight: 18

        Caption {
            Layout.fillWidth: true
            words: root.facts.offerCount > 1 ? qsTr("Waiting for you · %1").arg(root.facts.offerCount) : qsTr("Waiting for you")
        }
        IconButton {
            glyph: "undo-2"
            implicitHeight: 18
            objectName: "takeBack"
            tip: qsTr("Take back what you last did in this turn")
            visible: Preview.canTakeBack

            onClicked: Preview.takeBack()
        }
    }
    Paragraph {
        font: Theme.medium
        text: root.facts.ending
        visible: text !== ""
    }
    Note {
        font: Theme.body
        text: root.facts.isEnded ? qsTr("The playthrough is over. Start again, or drag the timeline back.")
                                 : qsTr("Nothing. Press Next turn to see what comes.")
        visible: root.facts.offerCount === 0
    }
    Note {
        color: Theme.accent
        text: qsTr("The turn cannot end until this is answered.")
        visible: root.facts.isHeldUp
    }
    Each {
        model: Shared.offers.rows

        delegate: OfferCard {}
    }
    Caption {
        Layout.topMargin: 4
        visible: root.facts.coming.length > 0
        words: qsTr("Coming")
    }
    Each {
        model: root.facts.coming

        delegate: RowButton {
            id: coming

            required property playRemark modelData

            Layout.fillWidth: true
            Layout.topMargin: -6
            horizontalPadding: 2
            implicitHeight: 24
            objectName: "coming"
            text: modelData.text

            onClicked: Navigation.select(modelData.address)

            Icon {
                colour: Theme.link
                name: "hourglass"
            }
            Words {
                Layout.fillWidth: true
                text: coming.text
            }
            Aside {
                text: coming.modelData.when
            }
        }
    }
}
