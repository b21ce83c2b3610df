import QtQuick
import QtQuick.Controls.Basic
import Befall

ListView {
    boundsBehavior: Flickable.StopAtBounds
    // Rows in the buffer are made later, and Qt 6.4 warns "index out range" if the list has shrunk by then.
    cacheBuffer: 0
    clip: true
    currentIndex: -1 // or the first row would take the list's keys
    highlightMoveDuration: 0

    ScrollBar.vertical: ThinBar {}
}
