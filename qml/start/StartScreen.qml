pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

Rectangle {
    id: root

    signal newWanted
    signal openWanted
    signal settingsWanted

    color: Theme.sunken

    Scroller {
        anchors.horizontalCenter: parent.horizontalCenter
        height: parent.height
        margin: 24
        spacing: 12
        width: Math.min(parent.width, 900)

        RowLayout {
            Layout.topMargin: Math.max(0, root.height * 0.12 - 40)
            spacing: 16

            Image {
                source: "qrc:/befall/befall.svg"
                sourceSize.height: 56
                sourceSize.width: 56
            }
            ColumnLayout {
                spacing: 2

                Words {
                    font: Theme.display
                    text: "Befall"
                }
                Note {
                    font: Theme.body
                    text: qsTr("Build the events of your game, and play them at once.")
                }
            }
            PushButton {
                glyph: "settings"
                objectName: "settings"
                tip: qsTr("Theme and language (Ctrl+,)")

                onClicked: root.settingsWanted()
            }
            PushButton {
                glyph: "folder-open"
                objectName: "openProject"
                text: qsTr("Open…")
                tip: qsTr("Open a project’s folder (Ctrl+O)")

                onClicked: root.openWanted()
            }
            PushButton {
                glyph: "plus"
                objectName: "newProject"
                primary: true
                text: qsTr("New project")

                onClicked: root.newWanted()
            }
        }
        Check {
            Layout.fillWidth: true
            Layout.topMargin: 8
            objectName: "asTranslator"
            on: Workspace.opensForTranslator
            text: qsTr("Open as a translator: only translations and comments can change")

            onClicked: Workspace.opensForTranslator = !on
        }
        Caption {
            Layout.topMargin: 12
            words: qsTr("Examples · each opens as your own copy")
        }
        RowLayout {
            spacing: 12

            Each {
                model: Workspace.examples

                delegate: RowButton {
                    id: example

                    required property projectSummary modelData

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    framed: true
                    horizontalPadding: 16
                    objectName: "example " + modelData.id
                    text: modelData.name
                    verticalPadding: 16

                    onClicked: Workspace.openExample(modelData.id)

                    ColumnLayout {
                        Layout.alignment: Qt.AlignTop
                        spacing: 8

                        Picture {
                            size: 72
                            source: example.modelData.picture
                        }
                        Words {
                            font: Theme.heading
                            text: example.text
                        }
                        Note {
                            font: Theme.body
                            text: example.modelData.about
                        }
                    }
                }
            }
        }
        Caption {
            Layout.topMargin: 16
            words: qsTr("Recent")
        }
        Note {
            font: Theme.body
            text: qsTr("The projects that you open are listed here. Try an example first.")
            visible: Workspace.recent.length === 0
        }
        Each {
            model: Workspace.recent

            delegate: RowButton {
                id: recent

                required property projectSummary modelData

                Layout.fillWidth: true
                Layout.topMargin: -8
                objectName: "recent " + modelData.name
                text: modelData.name
                verticalPadding: 4

                onClicked: Workspace.open(modelData.path)

                Picture {
                    fallback: "folder"
                    size: 28
                    source: recent.modelData.picture
                }
                Words {
                    Layout.maximumWidth: 300
                    font: Theme.medium
                    text: recent.text
                }
                Aside {
                    Layout.fillWidth: true
                    elide: Text.ElideMiddle
                    text: recent.modelData.path
                }
            }
        }
    }
}
