import QtQuick
import Befall

Image {
    // An icon's name, or the URL of a project's own.
    property string name
    property color colour: Theme.muted
    property int size: 16

    Layout.preferredHeight: size
    Layout.preferredWidth: size
    fillMode: Image.PreserveAspectFit
    height: size
    source: name ? "image://icon/" + String(colour).slice(-6) + "/" + encodeURIComponent(name) : ""
    sourceSize.height: size
    sourceSize.width: size
    visible: name !== ""
    width: size
}
