pragma ComponentBehavior: Bound

import QtQuick
import Befall

// A list of {value, label, detail, icon} to pick from. A long one can be searched.
Flyout {
    id: root

    property var options: []
    property var value
    // If set, what is typed can itself be picked; this names that row, with %1 for the words.
    property string newLabel
    // In place of `options`, for more than can be listed: given the typed words, it returns those that fit.
    property var source: null
    // Typing this sign after an option's value or label picks that option.
    property string closer
    property string hint: newLabel ? qsTr("Search, or type a new one") : qsTr("Search")
    property string whenEmpty: qsTr("Nothing to pick.")
    property string whenNotFound
    readonly property bool searchable: options.length > 8 || newLabel !== "" || source !== null || search.text !== ""
    readonly property var shown: {
        const found = !visible ? [] : Array.from(source ? source.call(null, search.text) : Shared.catalog.filtered(options, search.text));
        const typed = search.text.trim();
        return newLabel && typed ? [...found, {value: typed, label: newLabel.arg(typed), icon: "plus"}] : found;
    }

    signal picked(var value)

    function pick(index: int): void {
        const option = shown[index];
        if (!option)
            return;
        close();
        picked(option.value);
    }

    dim: false
    focus: true
    modal: Shared.openSheets > 0
    width: Math.max(parent ? parent.width : 0, 280)

    ColumnLayout {
        anchors.fill: parent
        spacing: 4

        Keys.onDownPressed: list.incrementCurrentIndex()
        Keys.onEnterPressed: root.pick(list.currentIndex)
        // Typing in a short list starts a search too.
        Keys.onPressed: event => {
            if (event.text.trim() === "" || event.text < " " || event.key === Qt.Key_Delete || event.modifiers & Qt.ControlModifier)
                return;
            search.text += event.text;
            search.forceActiveFocus();
            search.cursorPosition = search.length;
            list.currentIndex = 0;
            event.accepted = true;
        }
        Keys.onReturnPressed: root.pick(list.currentIndex)
        Keys.onUpPressed: list.decrementCurrentIndex()

        Input {
            id: search

            Layout.fillWidth: true
            glyph: "search"
            objectName: "search"
            placeholderText: root.hint
            visible: root.searchable

            onTextEdited: {
                list.currentIndex = 0;
                const named = root.closer && text.endsWith(root.closer) ? Shared.catalog.named(root.options, text.slice(0, -1)) : "";
                if (named) {
                    root.close();
                    root.picked(named);
                }
            }
        }
        List {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(root.shown.length, 11) * Theme.controlHeight
            model: root.shown

            delegate: OptionRow {
                required property int index

                current: ListView.isCurrentItem

                onClicked: root.pick(index)
            }
        }
        Note {
            Layout.margins: 8
            text: !search.text ? root.whenEmpty : root.whenNotFound || qsTr("Nothing has these words.")
            visible: root.shown.length === 0
        }
    }

    onAboutToShow: {
        search.clear();
        if (modal)
            Shared.openList = root;
    }
    onOpened: {
        list.currentIndex = Math.max(0, shown.findIndex(option => option.value === value));
        (searchable ? search : list).forceActiveFocus();
    }
}
