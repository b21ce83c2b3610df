pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// Where an event is tried and how often, or how a choice is answered.
NodeForm {
    id: root

    readonly property bool isEvent: sort === "event"
    readonly property var pools: Array.from(thing.facts.pools)

    Field {
        id: cast

        address: root.at + "/cast"
    }
    Section {
        spacing: 6
        help: root.sort === "choice" ? qsTr("What becomes of the question when this is taken, or when nobody answers.") : qsTr("When it is tried, and how soon it may happen again.")
        title: root.sort === "choice" ? qsTr("Answering") : qsTr("How often")
        visible: root.sort !== "outcome"

        FormRow {
            id: pool

            address: root.at + "/pool"
            applies: root.isEvent
            help: qsTr("A pool is a set of events that the game tries together.")
            label: qsTr("Pool")
            objectName: "pool"

            ColumnLayout {
                Layout.fillWidth: true
                spacing: 4

                Each {
                    model: Math.max(1, root.pools.length + (root.showsAll && Shared.lists.pools.length > 2 ? 1 : 0))

                    delegate: Select {
                        required property int index

                        Layout.fillWidth: true
                        label: index > 0 && !value ? "" : chosen?.label ?? value
                        detail: index > 0 && !value ? "" : chosen?.detail ?? ""
                        objectName: "poolSelect" + (index || "")
                        options: Array.from(Shared.lists.pools).filter(one => one.value ? one.value === value || !root.pools.includes(one.value) : index === 0 || value !== "")
                        placeholder: qsTr("Also in…")
                        text: qsTr("Pool")
                        value: root.pools[index] ?? ""
                        wrong: pool.field.hasError

                        onPicked: value => root.thing.setPool(index, value)
                    }
                }
            }
        }
        DurationRow {
            address: root.at + "/cooldown"
            applies: root.isEvent
            help: qsTr("How long it waits before it can happen again.")
            label: qsTr("Cooldown")
            objectName: "cooldown"
            offersModifiers: root.showsAll
        }
        NumberRow {
            address: root.at + "/priority"
            applies: root.isEvent
            folded: !root.showsAll
            help: qsTr("In its pool, the highest goes first.")
            label: qsTr("Priority")
            placeholder: "0"
        }
        SelectRow {
            address: root.at + "/per"
            applies: root.isEvent && cast.count > 0
            folded: !root.showsAll
            help: qsTr("Whether “only once”, the cooldown and open offers count for the world or for each person or thing.")
            label: qsTr("Counted for")
            options: [{value: "", label: qsTr("Whoever it is started for")}, {value: "world", label: qsTr("The whole world")},
                      ...Array.from(cast.isList ? cast.value : []).map(role => ({value: role.id, label: qsTr("Each %1").arg(role.id)}))]
        }
        PlainRows {
            part: "gates"
            showsAll: root.showsAll
            thing: root.thing
        }
    }
}
