import Befall
import Befall.Model

// Under an effect that starts an event which is in a pool.
ColumnLayout {
    id: root

    required property CodeRow code

    spacing: 4

    Note {
        text: qsTr("That event is in a pool, so it also comes by itself. Its cooldown can then block this start.")
    }
    PushButton {
        glyph: "arrow-up-right"
        objectName: "makeSequel"
        text: qsTr("Take it out of the pool")

        onClicked: root.code.makeSequel()
    }
}
