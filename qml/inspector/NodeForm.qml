import Befall
import Befall.Model

// One part of the form of an event, a choice or an outcome.
ColumnLayout {
    required property Thing thing
    required property bool showsAll
    readonly property string at: thing.address
    readonly property string sort: thing.facts.sort

    spacing: 6
}
