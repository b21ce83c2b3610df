import Befall
import Befall.Model

// A section for a list in the file. Its delegate gets `index`.
Section {
    id: root

    property alias address: bound.address
    property alias delegate: rows.delegate
    property alias keepsSpares: rows.keepsSpares
    readonly property Field list: bound
    property bool folded: false
    property string whenEmpty

    visible: !folded || bound.count > 0

    Field {
        id: bound
    }
    ProblemNote {
        field: bound
    }
    Note {
        text: root.whenEmpty
        visible: text !== "" && bound.count === 0
    }
    ItemRows {
        id: rows

        address: bound.address
        count: bound.count
        spacing: root.spacing
    }
}
