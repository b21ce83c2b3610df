import QtQuick
import QtQuick.Layouts
import Befall

Rectangle {
    Layout.fillWidth: true
    color: Theme.line
    implicitHeight: 1
}
