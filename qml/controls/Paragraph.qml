import QtQuick
import Befall

Words {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
}
