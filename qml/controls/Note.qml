import QtQuick
import Befall

Aside {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
}
