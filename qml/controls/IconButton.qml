import Befall

PushButton {
    horizontalPadding: 4
    implicitHeight: 24
    plain: true
}
