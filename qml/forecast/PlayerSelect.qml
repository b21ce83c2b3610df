import Befall
import Befall.Model

// Picks a simulated player, or makes a new one.
Select {
    id: root

    signal named(string name)

    raised: true
    source: words => PlayersBeside.options(words)

    onPicked: name => name === "+" ? world.add("players") : root.named(name)

    WorldList {
        id: world

        isActive: false
    }
}
