pragma ComponentBehavior: Bound

import Befall
import Befall.Model

// Who takes part, when it can happen, and how likely it is.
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
        address: root.at + "/cast"
        folded: root.sort === "outcome" || Shared.lists.kinds.length === 0
        help: qsTr("The people or things that it is about. Each role is filled with one that fits.")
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
        help: qsTr("It is left out unless every condition here holds. With none, it is always possible.")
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
}
