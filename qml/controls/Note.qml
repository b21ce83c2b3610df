import QtQuick
import Befall

Words {
    Layout.fillWidth: true
    color: Theme.muted
    font: Theme.small
    wrapMode: Text.Wrap
}
