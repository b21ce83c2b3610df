import QtQuick
import QtQuick.Controls.Basic
import Befall

Splitter {
    id: root

    EventsPane {
        SplitView.minimumWidth: 180
        SplitView.preferredWidth: root.width < 1400 ? 220 : 260
    }
    Splitter {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 560
        orientation: Qt.Vertical

        EventCanvas {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 140
        }
        PreviewPane {
            SplitView.minimumHeight: 160
            SplitView.preferredHeight: Math.round(root.height * 0.47)
        }
    }
    Inspector {
        SplitView.minimumWidth: 330
        SplitView.preferredWidth: root.width < 1400 ? 350 : 380
    }
}
