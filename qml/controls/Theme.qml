pragma Singleton

import QtQuick

QtObject {
    readonly property color sunken: "#14161a"
    readonly property color panel: "#1b1e24"
    readonly property color raised: "#22262e"
    readonly property color control: "#2a2f39"
    readonly property color hovered: "#343a47"
    readonly property color line: "#2b3039"
    readonly property color edge: "#3a414e"
    readonly property color text: "#e6e8ec"
    readonly property color muted: "#9aa2ae"
    readonly property color accent: "#e9b04f"
    readonly property color accentInk: "#1d1606"
    readonly property color selected: "#352c1b"
    readonly property color offer: "#27221a"
    readonly property color gain: "#5fc48d"
    readonly property color loss: "#ee7a72"
    readonly property color choice: "#6fb1f5"
    readonly property color link: "#b49af2"
    readonly property color shade: "#a0000000"

    readonly property var tones: ({
        accent: accent, gain: gain, loss: loss, choice: choice, link: link, plain: muted, quiet: muted,
        error: loss, warning: accent
    })

    readonly property int controlHeight: 28
    readonly property int radius: 4
    readonly property int largeRadius: 8
    readonly property int labelWidth: 88

    readonly property font small: Qt.font({family: "Inter", pixelSize: 11})
    readonly property font caption: Qt.font({family: "Inter", pixelSize: 11, weight: Font.DemiBold, letterSpacing: 0.5})
    readonly property font body: Qt.font({family: "Inter", pixelSize: 13})
    readonly property font medium: Qt.font({family: "Inter", pixelSize: 13, weight: Font.Medium})
    readonly property font strong: Qt.font({family: "Inter", pixelSize: 13, weight: Font.DemiBold})
    readonly property font heading: Qt.font({family: "Inter", pixelSize: 15, weight: Font.DemiBold})
    readonly property font display: Qt.font({family: "Inter", pixelSize: 20, weight: Font.DemiBold})
    readonly property font code: Qt.font({family: "JetBrains Mono", pixelSize: 12, preferShaping: false})

    function wash(colour: color): color {
        return Qt.alpha(colour, 0.15);
    }
}
