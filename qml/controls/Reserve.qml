import QtQuick
import Befall

// Makes at least `wanted` delegates and never removes one, since making them is slow. The spare ones hide themselves.
Each {
    property int wanted: 0

    model: ListModel {
        id: places
    }

    onWantedChanged: {
        while (places.count < wanted)
            places.append({place: places.count});
    }
}
