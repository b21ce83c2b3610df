import QtQuick
import Befall

// Use this in place of Repeater; see Delegates.
Repeater {
    onItemRemoved: (index, item) => Delegates.silence(item)
}
