pragma Singleton

import QtQuick
import Befall.Model

QtObject {
    readonly property bool isLight: Settings.isLight
    readonly property color sunken: isLight ? "#f1f2f5" : "#14161a"
    readonly property color panel: isLight ? "#fafafb" : "#1b1e24"
    readonly property color raised: isLight ? "#ffffff" : "#22262e"
    readonly property color control: isLight ? "#e7e9ee" : "#2a2f39"
    readonly property color hovered: isLight ? "#dcdfe6" : "#343a47"
    readonly property color line: isLight ? "#dde0e6" : "#2b3039"
    readonly property color edge: isLight ? "#bcc2cd" : "#3a414e"
    readonly property color text: isLight ? "#1b1e24" : "#e6e8ec"
    readonly property color muted: isLight ? "#515967" : "#9aa2ae"
    readonly property color field: isLight ? "#ffffff" : sunken
    readonly property color accent: isLight ? "#a44900" : "#e9b04f"
    // For a surface, with accentInk on it.
    readonly property color accentFill: isLight ? "#f5b23b" : accent
    readonly property color accentInk: "#1d1606"
    readonly property color selected: isLight ? "#fff1d2" : "#352c1b"
    readonly property color offer: isLight ? "#fdf5e3" : "#27221a"
    readonly property color gain: isLight ? "#0f6135" : "#5fc48d"
    readonly property color loss: isLight ? "#a3241d" : "#ee7a72"
    readonly property color choice: isLight ? "#14569e" : "#6fb1f5"
    readonly property color link: isLight ? "#5f3ab5" : "#b49af2"
    // For players, categories and endings that stand side by side.
    readonly property var series: [choice, gain, link, loss, accent, isLight ? Qt.color("#0b6a70") : Qt.color("#5ccfd0"), muted]
    readonly property color shade: isLight ? "#66000000" : "#a0000000"

    readonly property var tones: ({
        accent: accent, gain: gain, loss: loss, choice: choice, link: link, plain: muted, quiet: muted,
        error: loss, warning: accent
    })

    // For the painted parts of a canvas.
    readonly property var canvas: Object.assign({
        dots: isLight ? hovered : raised, text: text, surface: sunken, card: raised, lit: offer, frame: panel,
        edge: isLight ? edge : "#4a5262"
    }, tones)

    readonly property int controlHeight: 28
    readonly property int tipDelay: 600
    readonly property int radius: 4
    readonly property int largeRadius: 8
    readonly property int labelWidth: 88

    readonly property font small: Qt.font({family: "Inter", pixelSize: 11})
    readonly property font caption: Qt.font({family: "Inter", pixelSize: 11, weight: Font.DemiBold, letterSpacing: 0.5})
    readonly property font body: Qt.font({family: "Inter", pixelSize: 13})
    readonly property font medium: Qt.font({family: "Inter", pixelSize: 13, weight: Font.Medium})
    readonly property font strong: Qt.font({family: "Inter", pixelSize: 13, weight: Font.DemiBold})
    readonly property font large: Qt.font({family: "Inter", pixelSize: 15})
    readonly property font heading: Qt.font({family: "Inter", pixelSize: 15, weight: Font.DemiBold})
    readonly property font display: Qt.font({family: "Inter", pixelSize: 20, weight: Font.DemiBold})
    readonly property font code: Qt.font({family: "JetBrains Mono", pixelSize: 12, preferShaping: false})

    function wash(colour: color): color {
        return Qt.alpha(colour, 0.12);
    }
}
