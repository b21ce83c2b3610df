pragma Singleton

import QtQuick
import QtQuick.Controls.Basic
import Befall.Model

// What more than one screen needs the same one of.
QtObject {
    readonly property Catalog catalog: Catalog {}
    readonly property PlayOffers offers: PlayOffers {}
    readonly property EventList events: EventList {}

    readonly property Finder finder: Finder {}
    readonly property CommentList comments: CommentList {}
    // The one that is open at the bottom: problems, replacing, changes, comments or none.
    property string pane
    property int openSheets: 0
    // The drop-down list that was last opened over a sheet.
    property Popup openList: null
    property bool listHasKeys: false
    // The one that the Translate screen shows.
    property string translationLanguage
    // Each read from C++ copies the value, so these are read once, here.
    readonly property catalogLists lists: catalog.lists
    readonly property typeControls types: catalog.types
    readonly property var fields: catalog.fields
    readonly property playFacts play: offers.facts
    readonly property rolePick picking: offers.picking

    // For whichever view is shown: focus, add, reconnect, tidy, selectAll, delete, zoomIn, zoomOut or fit.
    signal canvasWanted(string command)
    // Points are in the window.
    signal menuWanted(point point)
    signal wireDropped(point point, var take)
    signal goToWanted
    signal importWanted
    signal prefillWanted
    signal playtestWanted(string language)
    signal languageWanted
    signal replaceWanted
    signal reportWanted
    signal manualWanted(string page)
    signal recordingWanted(bool toSave)
    // An empty address means all that is selected.
    signal deleteWanted(string address)
    signal dismissWanted(string address, string code, string message)
    signal findWanted
    // An id is renamed only when its box is left; this asks for that before saving or leaving.
    signal finishTyping
    // `take` is called with the file's URL.
    signal pictureWanted(var take, bool isAnyFile)
    signal fireWanted(string address)
    signal newEventWanted
    signal renameWanted

    function togglePane(name: string): void {
        finishTyping();
        pane = pane === name ? "" : name;
    }

    // After the bindings and layouts of this change have settled.
    function later(action: var): void {
        Qt.callLater(action); // qmllint disable
    }

    // A binding that calls this follows the forecast, since it reads runsDone.
    function briefOf(address: string): briefForecast {
        return ForecastController.briefOf(ForecastController.runsDone > 0 ? address : "");
    }

    function stepByKey(event: var, events: var): void {
        const strides = {[Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -10, [Qt.Key_PageDown]: 10,
                         [Qt.Key_Home]: -1e6, [Qt.Key_End]: 1e6};
        event.accepted = event.key in strides;
        if (event.accepted)
            events.step(strides[event.key], event.modifiers);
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
