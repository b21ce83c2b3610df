import QtQuick
import Befall

Rectangle {
    Layout.fillWidth: true
    color: Theme.line
    implicitHeight: 1
}
