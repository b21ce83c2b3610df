pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// An offer as the player sees it.
Rectangle {
    id: root

    required property offerRow row
    readonly property bool picking: Shared.picking.offer === row.offer

    Layout.fillWidth: true
    border.color: Qt.alpha(Theme.accent, 0.35)
    color: Theme.offer
    implicitHeight: column.implicitHeight + 24
    objectName: "offer " + row.path
    radius: Theme.largeRadius

    MouseArea {
        anchors.fill: parent

        onClicked: Navigation.select(root.row.address)
    }
    ColumnLayout {
        id: column

        spacing: 8
        width: parent.width - 24
        x: 12
        y: 12

        RowLayout {
            spacing: 12

            Picture {
                Layout.alignment: Qt.AlignTop
                fallback: "split"
                size: root.width < 300 ? 40 : 64
                source: root.row.picture
            }
            ColumnLayout {
                spacing: 4

                Paragraph {
                    font: Theme.heading
                    text: root.row.title
                }
                Prose {
                    objectName: "offerText"
                    text: root.row.text
                    visible: text !== ""
                }
                Prose {
                    color: Theme.accent
                    objectName: "reply"
                    text: root.row.reply
                    visible: text !== ""
                }
            }
        }
        Flow {
            Layout.fillWidth: true
            spacing: 4
            visible: root.row.portraits.length > 0

            Each {
                model: root.row.portraits

                delegate: Picture {
                    required property url modelData

                    objectName: "portrait"
                    size: 40
                    source: modelData
                }
            }
        }
        Chips {
            chips: root.row.roles
        }
        Grid {
            id: grid

            Layout.fillWidth: true
            columnSpacing: 8
            columns: root.row.choices.length === 2 && Array.from(root.row.choices).every(
                one => one.preview.length < 2 && one.label.length * 7 + 56 < root.width / 2) ? 2 : 1
            rowSpacing: 6
            visible: !root.picking

            Each {
                model: root.row.choices

                delegate: ColumnLayout {
                    id: choice

                    required property choiceRow modelData

                    spacing: 2
                    width: Math.floor((grid.width + grid.columnSpacing) / grid.columns) - grid.columnSpacing

                    PushButton {
                        Layout.fillWidth: true
                        enabled: choice.modelData.available
                        glyph: enabled ? "" : "lock"
                        objectName: "answer " + choice.modelData.id
                        text: choice.modelData.label
                        tip: implicitWidth > width ? text : ""

                        onClicked: Shared.offers.choose(root.row.offer, choice.modelData.id)
                    }
                    Note {
                        horizontalAlignment: Text.AlignHCenter
                        text: choice.modelData.note
                        visible: text !== ""
                    }
                    Each {
                        model: choice.modelData.preview

                        delegate: Chips {
                            required property int index
                            required property chipLine modelData

                            Layout.bottomMargin: index === choice.modelData.preview.length - 1 ? 6 : 0
                            Layout.leftMargin: modelData.depth * 12
                            chips: modelData.chips
                            objectName: "preview " + choice.modelData.id
                            opacity: choice.modelData.available ? 1 : 0.7
                        }
                    }
                }
            }
        }
        RowLayout {
            spacing: 8
            visible: root.picking

            Select {
                Layout.fillWidth: true
                objectName: "target"
                options: root.picking ? Shared.picking.options : []
                placeholder: qsTr("Pick: %1").arg(Shared.picking.role)

                onPicked: value => Shared.offers.pick(value)
            }
            PushButton {
                text: qsTr("Cancel")

                onClicked: Shared.offers.cancelPicking()
            }
        }
    }
}
