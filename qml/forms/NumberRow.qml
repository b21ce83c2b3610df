import Befall
import Befall.Model

// A number, or a formula that gives one.
TextRow {
    id: root

    kind: Field.Number
    language: "code"

    ModifierButton {
        base: root.placeholder
        field: root.field
    }
}
