import Befall
import Befall.Model

// A number, or a formula that gives one.
TextRow {
    kind: Field.Number
    language: "code"
}
