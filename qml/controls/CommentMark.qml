import QtQuick
import Befall

Icon {
    property bool isSet: false

    Accessible.name: qsTr("Has a comment")
    colour: Theme.accent
    name: isSet ? "message-square" : ""
    objectName: "commentMark"
    size: 13
}
