import QtQuick
import Befall
import Befall.Model

IconButton {
    required property Field field
    // What the amount is while it is not set.
    property string base

    Layout.alignment: Qt.AlignTop
    glyph: "split"
    horizontalPadding: 1
    implicitHeight: Theme.controlHeight
    objectName: "addModifier"
    tip: qsTr("Raise or lower it under some conditions")
    visible: field.isAmount

    onClicked: field.addModifier(base === "" || isNaN(Number(base)) ? "0" : base)
}
