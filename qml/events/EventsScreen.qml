import QtQuick
import QtQuick.Controls.Basic
import Befall

Splitter {
    id: root

    name: "events"

    EventsPane {
        SplitView.minimumWidth: 180
        SplitView.preferredWidth: root.recall(0, root.width < 1400 ? 220 : 260)
    }
    Splitter {
        id: middle

        SplitView.fillWidth: true
        SplitView.minimumWidth: 560
        name: "preview"
        orientation: Qt.Vertical

        Stage {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 180
        }
        PreviewPane {
            SplitView.minimumHeight: 45
            SplitView.preferredHeight: middle.recall(1, Math.round(root.height * 0.4))
            clip: true
        }
    }
    Inspector {
        SplitView.minimumWidth: 330
        SplitView.preferredWidth: root.recall(2, root.width < 1400 ? 350 : 380)
    }
}
