import Befall

// Makes its delegate only while `holds`. Qt 6.4's Loader cannot make a bound component.
Each {
    property bool holds: false

    model: holds ? 1 : 0
}
