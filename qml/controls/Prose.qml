import QtQuick
import Befall

// What a player reads, with its bold and italics. Give it only what has been through withMarkup, which escapes the rest.
Paragraph {
    textFormat: text.startsWith("\u2063") ? Text.StyledText : Text.PlainText
}
