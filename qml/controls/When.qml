import QtQuick

// Makes its delegate only while `holds`. Qt 6.4's Loader cannot make a bound component.
Repeater {
    property bool holds: false

    model: holds ? 1 : 0
}
