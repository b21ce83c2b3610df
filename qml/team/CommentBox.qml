import QtQuick
import Befall

// Takes a new comment or a reply. What is typed is sent when the box is left too, so it is never lost.
Input {
    id: root

    signal sent(string words)

    function send(): void {
        const words = text;
        text = "";
        if (words.trim())
            sent(words);
    }

    Layout.fillWidth: true

    Keys.onEscapePressed: text = ""
    onEditingFinished: send()

    Connections {
        function onFinishTyping(): void {
            root.send();
        }

        target: Shared
    }
}
