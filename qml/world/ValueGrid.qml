pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// A scenario's or an entity's `values`. One left empty takes the variable's start.
ColumnLayout {
    id: root

    required property string at
    required property var variables
    // Values of variables that no longer exist, which would otherwise be errors that no form could fix.
    readonly property var strays: Object.keys(values.isObject ? values.value : {}).filter(id => !ids.has(id))
    readonly property var ids: new Set(Array.from(variables).map(variable => variable.value))
    readonly property var all: [...variables, ...strays.map(id => ({value: id, label: id, type: "text"}))]
    readonly property int columns: width > 520 ? 2 : 1

    function addressOf(variable: var): string {
        return values.address + (variable.pointer ?? "/" + variable.value.replace(/~/g, "~0").replace(/\//g, "~1"));
    }

    Field {
        id: values

        address: root.at + "/values"
    }
    Connections {
        function onRevealing(address: string): void {
            if (address.startsWith(values.address + "/"))
                lines.reveal(Math.floor(root.all.findIndex(one => root.addressOf(one) === address) / root.columns));
        }

        target: Navigation
    }
    LongColumn {
        id: lines

        Layout.fillWidth: true
        count: Math.ceil(root.all.length / root.columns)

        delegate: Row {
            id: line

            required property int index

            spacing: 16

            Each {
                model: Math.max(0, Math.min(root.columns, root.all.length - line.index * root.columns))

                delegate: ValueRow {
                    required property int index
                    readonly property var variable: root.all[line.index * root.columns + index] ?? {value: "", label: "", type: "text"}

                    address: root.addressOf(variable)
                    fallback: variable.start
                    help: variable.value
                    label: variable.label
                    objectName: variable.value
                    type: variable.type
                    width: Math.floor((lines.width + line.spacing) / root.columns) - line.spacing
                }
            }
        }

        onRevealedTooSoon: Navigation.revealAgain()
    }
}
