pragma Singleton

import QtQuick
import Befall.Model

// What more than one screen needs the same one of.
QtObject {
    readonly property Catalog catalog: Catalog {}
    readonly property PlayOffers offers: PlayOffers {}
    readonly property EventList events: EventList {}

    readonly property Finder finder: Finder {}
    property bool listHasKeys: false
    // Each read of a C++ map converts all of it, so these are read once, here.
    readonly property var lists: catalog.lists
    readonly property var types: catalog.types
    readonly property var fields: catalog.fields
    readonly property var play: offers.facts
    readonly property var picking: offers.picking

    // For whichever view is shown: focus, add, reconnect, tidy, selectAll, delete, zoomIn, zoomOut or fit.
    signal canvasWanted(string command)
    // Points are in the window.
    signal menuWanted(point point)
    signal wireDropped(point point, var take)
    signal goToWanted
    signal importWanted
    signal languageWanted
    signal replaceWanted
    signal reportWanted
    // An empty address means all that is selected.
    signal deleteWanted(string address)
    signal findWanted
    // An id is renamed only when its box is left; this asks for that before saving or leaving.
    signal finishTyping
    // `take` is called with the file's URL.
    signal pictureWanted(var take)
    signal problemsWanted
    signal fireWanted(string address)
    signal newEventWanted
    signal renameWanted

    // After the bindings and layouts of this change have settled.
    function later(action: var): void {
        Qt.callLater(action); // qmllint disable
    }

    // A binding that calls this follows the forecast, since it reads runsDone.
    function briefOf(address: string): var {
        return Outlook.runsDone > 0 && address ? Outlook.briefOf(address) : {share: -1, text: ""};
    }

    function stepByKey(event: var, events: var): void {
        const strides = {[Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -10, [Qt.Key_PageDown]: 10,
                         [Qt.Key_Home]: -1e6, [Qt.Key_End]: 1e6};
        event.accepted = event.key in strides;
        if (event.accepted)
            events.step(strides[event.key], event.modifiers);
    }

    // What the user has made of `value` in a text box; null if nothing. The box itself turns a no-break space into a
    // space and CRLF into a line break, which is no edit of the user's.
    function editIn(box: var, value: string): var {
        const shown = value.replace(/\u00a0/g, " ").replace(/\r\n?|[\u2028\u2029]/g, "\n");
        const isEdit = box.activeFocus && !box.readOnly && box.text !== value && box.text !== shown;
        return isEdit ? box.getText(0, box.length).replace(/[\u2028\u2029]/g, "\n") : null;
    }

    // A text box would undo only its own typing, but the project has one history.
    function takeUndoKeys(event: var): void {
        if (!(event.modifiers & Qt.ControlModifier) || (event.modifiers & Qt.AltModifier))
            return;
        if (event.key === Qt.Key_Z && !(event.modifiers & Qt.ShiftModifier))
            Document.undo();
        else if (event.key === Qt.Key_Z || event.key === Qt.Key_Y)
            Document.redo();
        else
            return;
        event.accepted = true;
    }
}
