import QtQuick
import Befall

// Shows a whole number, and reports a new one when typing pauses or ends.
Input {
    id: root

    property int value

    signal entered(int value)

    function report(): void {
        pause.stop();
        if (Number(text) > 0)
            entered(Number(text));
    }

    implicitWidth: Math.max(2, length) * 8 + leftPadding + rightPadding + 2
    text: value
    validator: RegularExpressionValidator {
        regularExpression: /\d{0,8}/
    }

    onEditingFinished: {
        report();
        text = Qt.binding(() => value);
    }
    onTextEdited: pause.restart()

    Timer {
        id: pause

        interval: 700

        onTriggered: root.report()
    }
}
