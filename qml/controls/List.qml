import QtQuick
import QtQuick.Controls.Basic
import Befall

ListView {
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    highlightMoveDuration: 0

    ScrollBar.vertical: ThinBar {}
}
