import QtQuick
import Befall
import Befall.Model

// Who takes part, when it can happen, and how often.
ColumnLayout {
    id: root

    required property Thing thing
    required property bool showsAll
    readonly property string at: thing.address
    readonly property string sort: thing.facts.sort
    readonly property bool isEvent: sort === "event"

    spacing: 6

    CastList {
        address: root.at + "/cast"
        folded: root.sort === "outcome" || Shared.lists.kinds.length === 0
        title: root.isEvent ? qsTr("Cast") : qsTr("Targets that the player picks")
    }
    CodeList {
        address: root.at + "/when"
        folded: root.sort === "choice" && !root.showsAll
        objectName: "when"
        title: root.sort === "choice" ? qsTr("Shown only when") : qsTr("When all of these hold")
    }
    RequirementList {
        address: root.at + "/requires"
        folded: root.sort !== "choice"
    }
    Section {
        spacing: 6
        title: root.sort === "choice" ? qsTr("Answering") : qsTr("How often")

        SelectRow {
            id: pool

            address: root.at + "/pool"
            applies: root.isEvent
            help: qsTr("A pool is a set of events that the game looks at together.")
            label: qsTr("Pool")
            objectName: "pool"
            options: Shared.lists.pools
        }
        ChanceRow {
            address: root.at + "/chance"
            applies: root.sort !== "choice" && (root.isEvent || !weight.field.isSet)
            fallback: root.isEvent ? 100 : root.thing.facts.share
            help: qsTr("A percentage, or a formula that gives one.")
            most: root.thing.facts.room
        }
        Note {
            text: qsTr("With no chance of its own, it takes what the other outcomes leave.")
            visible: root.sort === "outcome" && !weight.field.isSet && !chance.isSet

            Field {
                id: chance

                address: root.at + "/chance"
            }
        }
        NumberRow {
            id: weight

            address: root.at + "/weight"
            folded: !root.showsAll && !(Array.from(pool.options).find(one => one.value === pool.field.text)?.draws ?? false)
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
            help: qsTr("Whether “only once”, the cooldown and open offers count for the world or for each entity.")
            label: qsTr("Counted for")
            options: [{value: "", label: qsTr("Whoever it is started for")}, {value: "world", label: qsTr("The whole world")},
                      ...Array.from(cast.isList ? cast.value : []).map(role => ({value: role.id, label: qsTr("Each %1").arg(role.id)}))]

            Field {
                id: cast

                address: root.at + "/cast"
            }
        }
        CheckRow {
            address: root.at + "/once"
            applies: root.isEvent
            text: qsTr("Happens only once")
        }
        CheckRow {
            address: root.at + "/default"
            applies: root.sort === "choice"
            text: qsTr("Taken if the player does not answer")
        }
        CheckRow {
            address: root.at + "/stay"
            applies: root.sort === "choice"
            text: qsTr("Leaves the offer open")
        }
    }
}
