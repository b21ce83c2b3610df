pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// Who takes part, when it can happen, and how often.
NodeForm {
    id: root

    readonly property bool isEvent: sort === "event"
    readonly property var pools: Array.from(thing.facts.pools)

    ParamList {
        address: root.at + "/params"
        folded: !root.isEvent || !(root.showsAll || Array.from(Shared.lists.pools).some(one => one.manual && root.pools.includes(one.value)))
        whenEmpty: qsTr("Values that whatever starts this event can give it.")
    }
    CastList {
        id: cast

        address: root.at + "/cast"
        folded: root.sort === "outcome" || Shared.lists.kinds.length === 0
        title: root.isEvent ? qsTr("Cast") : qsTr("Targets that the player picks")
    }
    Field {
        id: jump

        address: root.at + "/goto"
    }
    CodeList {
        address: root.at + "/when"
        // A question that leads back is often to be asked only once.
        folded: root.sort === "choice" && !root.showsAll && !jump.isSet
        objectName: "when"
        title: root.sort === "choice" ? qsTr("Shown only when") : qsTr("When all of these hold")
    }
    PriceList {
        id: price

        address: root.at + "/cost"
        applies: root.sort === "choice"

        PassagesRow {
            address: root.at + "/cost_reason"
            applies: price.isSet
            label: qsTr("If short")
            objectName: "costReason"
            offersPassages: root.showsAll
            placeholder: qsTr("What the player is told")
        }
    }
    RequirementList {
        address: root.at + "/requires"
        folded: root.sort !== "choice"
        showsAll: root.showsAll
    }
    Section {
        spacing: 6
        title: root.sort === "choice" ? qsTr("Answering") : qsTr("How often")

        FormRow {
            id: pool

            address: root.at + "/pool"
            applies: root.isEvent
            help: qsTr("A pool is a set of events that the game looks at together.")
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
        ChanceRow {
            id: chance

            address: root.at + "/chance"
            applies: root.sort !== "choice" && (root.isEvent || !weight.field.isSet)
            fallback: root.isEvent ? 100 : root.thing.facts.share
            help: qsTr("A percentage, or a formula that gives one.")
            most: root.thing.facts.room
        }
        Note {
            text: qsTr("With no chance of its own, it takes what the other outcomes leave.")
            visible: root.sort === "outcome" && !weight.field.isSet && !chance.field.isSet
        }
        NumberRow {
            id: weight

            address: root.at + "/weight"
            folded: !root.showsAll && !Array.from(Shared.lists.pools).some(one => one.draws && root.pools.includes(one.value))
            help: root.sort === "choice" ? qsTr("How readily it is taken when nobody is asked.")
                                         : qsTr("Its share against the weights of the others.")
            label: qsTr("Weight")
            placeholder: root.sort === "outcome" ? "" : "1"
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
            applies: root.isEvent && cast.list.count > 0
            folded: !root.showsAll
            help: qsTr("Whether “only once”, the cooldown and open offers count for the world or for each entity.")
            label: qsTr("Counted for")
            options: [{value: "", label: qsTr("Whoever it is started for")}, {value: "world", label: qsTr("The whole world")},
                      ...Array.from(cast.list.isList ? cast.list.value : []).map(role => ({value: role.id, label: qsTr("Each %1").arg(role.id)}))]
        }
        PlainRows {
            part: "gates"
            showsAll: root.showsAll
            thing: root.thing
        }
    }
}
