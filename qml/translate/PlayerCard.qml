pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The string's card as the player will see it, with sample values.
Section {
    id: root

    required property StringCard card
    property bool isRightToLeft: false
    readonly property cardFacts facts: card.facts

    spacing: 6
    title: qsTr("As the player sees it")
    visible: facts.isShown

    Rectangle {
        Layout.fillWidth: true
        border.color: Qt.alpha(Theme.accent, 0.35)
        color: Theme.offer
        implicitHeight: content.implicitHeight + 24
        radius: Theme.largeRadius

        ColumnLayout {
            id: content

            spacing: 8
            width: parent.width - 24
            x: 12
            y: 12

            RowLayout {
                spacing: 12

                Picture {
                    Layout.alignment: Qt.AlignTop
                    source: root.facts.picture
                    visible: !root.isRightToLeft
                }
                ColumnLayout {
                    Layout.alignment: Qt.AlignTop
                    spacing: 2

                    Paragraph {
                        font: Theme.heading
                        objectName: "cardTitle"
                        text: root.facts.title
                    }
                    Prose {
                        objectName: "cardText"
                        text: root.facts.text
                    }
                }
                Picture {
                    Layout.alignment: Qt.AlignTop
                    source: root.facts.picture
                    visible: root.isRightToLeft
                }
            }
            Grid {
                Layout.fillWidth: true
                columns: 2
                layoutDirection: root.isRightToLeft ? Qt.RightToLeft : Qt.LeftToRight
                spacing: 6
                visible: root.facts.choices.length > 0

                Each {
                    model: root.facts.choices.length

                    delegate: Column {
                        id: choice

                        required property int index
                        readonly property choiceRow shown: root.facts.choicesAt(index)

                        spacing: 2
                        width: (content.width - 6) / 2

                        Rectangle {
                            border.color: Theme.edge
                            color: choice.shown.available ? Theme.control : "transparent"
                            height: Math.max(Theme.controlHeight, label.implicitHeight + 8)
                            radius: Theme.radius
                            width: choice.width

                            Words {
                                id: label

                                anchors.centerIn: parent
                                font: Theme.medium
                                horizontalAlignment: Text.AlignHCenter
                                text: choice.shown.label
                                width: parent.width - 12
                                wrapMode: Text.Wrap
                            }
                        }
                        Note {
                            horizontalAlignment: Text.AlignHCenter
                            text: choice.shown.note
                            visible: text !== ""
                            width: choice.width
                        }
                    }
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 8
        visible: root.facts.arguments.length > 0

        Each {
            model: root.facts.arguments.length

            delegate: RowLayout {
                id: sample

                required property int index
                readonly property sampleRow shown: root.facts.argumentsAt(index)

                spacing: 6

                Aside {
                    color: Theme.choice
                    text: sample.shown.name
                }
                Input {
                    Accessible.name: qsTr("Sample for %1").arg(sample.shown.name)
                    objectName: "sample"
                    text: sample.shown.value
                    visible: sample.shown.options.length === 0

                    onTextEdited: root.card.setSamples({[sample.shown.name]: text})
                }
                Select {
                    objectName: "sample " + sample.shown.name
                    options: sample.shown.options
                    text: qsTr("Sample for %1").arg(sample.shown.name)
                    value: sample.shown.value
                    visible: sample.shown.options.length > 0

                    onPicked: value => root.card.setSamples({[sample.shown.name]: value})
                }
            }
        }
    }
}
