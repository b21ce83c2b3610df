import QtQuick
import QtQuick.Controls.Basic
import Befall

ListView {
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    currentIndex: -1 // or the first row would take the list's keys
    highlightMoveDuration: 0

    ScrollBar.vertical: ThinBar {}
}
