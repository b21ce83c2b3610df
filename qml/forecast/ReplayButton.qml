import QtQuick
import Befall
import Befall.Model

IconButton {
    // See ForecastController.runOf.
    required property runLink run

    enabled: run.isKnown
    glyph: "play"
    objectName: "replay"
    opacity: run.isKnown ? 1 : 0
    tip: qsTr("Replay such a run in the preview")

    onClicked: ForecastController.replay(run)
}
