pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A section for a list in the file. Its delegate gets `index`.
Section {
    id: root

    property alias address: bound.address
    property alias delegate: repeater.delegate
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
    Each {
        id: repeater

        model: bound.count
    }
}
