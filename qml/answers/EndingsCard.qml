pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

AnswerCard {
    id: root

    required property Rows players

    function inkOf(shade: int): color {
        return shade < 0 ? Theme.edge : Theme.series[shade % Theme.series.length];
    }

    objectName: "endingsByPlayer"
    title: qsTr("How does it end for each player?")

    Note {
        font: Theme.body
        text: qsTr("No playthrough has ended within these turns.")
        visible: root.players.count === 0
    }
    Each {
        model: root.players

        delegate: ColumnLayout {
            id: player

            required property playerEndings row
            required property int index

            objectName: "endings " + row.title
            spacing: 8

            Flow {
                Layout.fillWidth: true
                spacing: 12
                visible: player.index === 0

                Each {
                    model: player.index === 0 ? player.row.parts : []

                    delegate: RowLayout {
                        id: key

                        required property endingPart modelData

                        spacing: 4

                        Rectangle {
                            color: root.inkOf(key.modelData.shade)
                            implicitHeight: 10
                            implicitWidth: 10
                            radius: 2
                        }
                        Aside {
                            text: key.modelData.title
                        }
                    }
                }
            }
            RowLayout {
                spacing: 8

                Words {
                    Layout.preferredWidth: 190
                    text: player.row.title
                }
                Item {
                    id: bar

                    Layout.fillWidth: true
                    implicitHeight: 20

                    Each {
                        model: player.row.parts

                        delegate: Rectangle {
                            id: part

                            required property endingPart modelData

                            Accessible.name: modelData.title + ": " + modelData.shareText
                            Accessible.role: Accessible.StaticText
                            color: root.inkOf(modelData.shade)
                            height: bar.height
                            radius: 2
                            visible: modelData.share > 0
                            width: Math.max(1, bar.width * modelData.share - 1)
                            x: bar.width * modelData.from

                            Words {
                                color: part.modelData.shade < 0 ? Theme.text : Theme.panel
                                font: Theme.small
                                height: parent.height
                                text: part.modelData.shareText
                                visible: implicitWidth + 8 < part.width
                                x: 4
                            }
                            Explanation {
                                text: part.modelData.title + ": " + part.modelData.shareText
                            }
                        }
                    }
                }
            }
        }
    }
}
