pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Befall

// All the commands at a glance, with their keys.
Flyout {
    id: root

    required property var columns
    property bool wasOpened: false

    function step(forward: bool): void {
        content.Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus(Qt.TabFocusReason);
    }

    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    dim: false
    focus: true
    modal: true
    padding: 8

    onAboutToShow: wasOpened = true

    RowLayout {
        id: content

        focus: true
        spacing: 16

        Keys.onDownPressed: root.step(true)
        Keys.onUpPressed: root.step(false)

        Each {
            model: root.wasOpened ? root.columns : []

            delegate: ColumnLayout {
                id: column

                required property var modelData

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 300
                spacing: 8

                Each {
                    model: column.modelData

                    delegate: ColumnLayout {
                        id: group

                        required property var modelData

                        spacing: 0

                        Caption {
                            Layout.margins: 8
                            words: group.modelData.title
                        }
                        Each {
                            model: group.modelData.actions

                            delegate: RowButton {
                                id: item

                                required property var modelData

                                Accessible.role: Accessible.MenuItem
                                Layout.fillWidth: true
                                enabled: modelData.enabled
                                objectName: "item " + text
                                opacity: enabled ? 1 : 0.45
                                text: modelData.text

                                onClicked: {
                                    const action = modelData;
                                    Shared.later(() => action.trigger());
                                    root.close();
                                }

                                Words {
                                    Layout.fillWidth: true
                                    text: item.text
                                }
                                Aside {
                                    text: item.modelData.keys ?? item.modelData.shortcut
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
