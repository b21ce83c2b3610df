import Befall

Icon {
    property string severity

    colour: severity === "error" ? Theme.loss : Theme.accent
    name: severity === "error" ? "circle-x" : severity ? "triangle-alert" : ""
}
