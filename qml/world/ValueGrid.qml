pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A scenario's or an entity's `values`. One left empty takes the variable's start.
ColumnLayout {
    id: root

    required property string at
    required property var variables
    // Values of variables that no longer exist, which would otherwise be errors that no form could mend.
    readonly property var strays: Object.keys(values.isObject ? values.value : {}).filter(
                                      id => !Array.from(variables).some(variable => variable.value === id))

    Field {
        id: values

        address: root.at + "/values"
    }
    Grid {
        id: grid

        Layout.fillWidth: true
        columnSpacing: 16
        columns: root.width > 520 ? 2 : 1
        rowSpacing: 4

        Each {
            model: [...root.variables, ...root.strays.map(id => ({value: id, label: id, type: "text"}))]

            delegate: ValueRow {
                required property var modelData

                address: values.address + "/" + modelData.value.replace(/~/g, "~0").replace(/\//g, "~1")
                fallback: modelData.start
                help: modelData.value
                label: modelData.label
                objectName: modelData.value
                type: modelData.type
                width: Math.floor((grid.width + grid.columnSpacing) / grid.columns) - grid.columnSpacing
            }
        }
    }
}
