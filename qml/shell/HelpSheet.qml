pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The manual.
Sheet {
    id: root

    readonly property Manual manual: Manual {
        linkColour: Theme.choice

        onTurned: row => {
            root.firstRow = row;
            root.showFirstRow();
        }
    }
    property int firstRow: 0

    function showFirstRow(): void {
        list.forceLayout();
        list.positionViewAtIndex(firstRow, ListView.Beginning);
    }

    function explain(item: Item): void {
        open();
        manual.explain(item, !Document.isOpen ? "start" : Navigation.screen === "events" ? Navigation.view : Navigation.screen);
    }

    manualPage: ""
    objectName: "help"
    title: qsTr("The manual")
    width: Math.min(900, (parent?.Window.width ?? 980) - 80)

    buttons: PushButton {
        objectName: "closeHelp"
        text: qsTr("Close")

        onClicked: root.close()
    }

    onOpened: list.forceActiveFocus()

    Connections {
        function onManualWanted(page: string): void {
            root.open();
            root.manual.follow(page);
        }

        target: Shared
    }
    RowLayout {
        spacing: 8

        IconButton {
            enabled: root.manual.canGoBack
            glyph: "arrow-left"
            objectName: "helpBack"
            tip: qsTr("Back")

            onClicked: root.manual.back()
        }
        Select {
            Layout.preferredWidth: 320
            objectName: "helpPage"
            options: root.visible ? root.manual.pages : []
            raised: true
            text: qsTr("Page")
            value: root.manual.page

            onPicked: page => root.manual.follow(page)
        }
    }
    List {
        id: list

        function scrollBy(distance: real): void {
            contentY += distance;
            returnToBounds();
        }

        Accessible.name: root.title
        Layout.fillWidth: true
        Layout.preferredHeight: Window.height - 260
        activeFocusOnTab: true
        keyNavigationEnabled: false
        model: root.manual.rows
        objectName: "helpBlocks"
        spacing: 10

        delegate: Text {
            required property string row

            color: Theme.text
            font: Theme.body
            text: row
            textFormat: Text.MarkdownText
            topPadding: row.startsWith("##") ? 10 : 0
            width: list.width - 16
            wrapMode: Text.Wrap

            onLinkActivated: link => Shared.later(() => root.manual.follow(link))
        }

        // Newer Qt gives it a size only after the sheet has opened.
        onWidthChanged: Shared.later(root.showFirstRow)
        Keys.onDownPressed: scrollBy(60)
        Keys.onUpPressed: scrollBy(-60)
    }
}
