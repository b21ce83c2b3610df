import QtQuick
import Befall

// Every label is one of these, so that users' text is never taken for markup.
Text {
    color: Theme.text
    font: Theme.body
    textFormat: Text.PlainText
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
}
