import QtQuick
import Befall
import Befall.Model

// Asks what should follow the selected card.
Item {
    id: root

    required property Diagram diagram
    required property var branches
    property point at

    // `point` is in the canvas, and `place` in the diagram.
    function ask(point: point, place: point): void {
        if (diagram.current.width === 0)
            return;
        x = point.x;
        y = point.y;
        at = place;
        sorts.open();
    }

    OptionPopup {
        id: sorts

        options: [...root.branches,
            {value: "event", label: qsTr("New event"), detail: qsTr("a follow-up"), icon: "arrow-up-right"},
            {value: "link", label: qsTr("Existing event…"), icon: "link"}]
        width: 300

        onPicked: value => value === "link" ? events.open() : root.diagram.add(value, root.at)
    }
    OptionPopup {
        id: events

        hint: qsTr("Which event follows?")
        source: words => Shared.finder.events(words)
        width: 340

        onPicked: value => root.diagram.link(value, root.at)
    }
}
