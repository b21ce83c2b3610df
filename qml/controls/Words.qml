import QtQuick
import Befall

// Every label is one of these, so that users' text is never taken for markup.
Text {
    color: Theme.text
    font: Theme.body
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
