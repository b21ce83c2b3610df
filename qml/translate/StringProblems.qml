pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// What the checks find in the selected string, and its repetitions.
ColumnLayout {
    id: root

    required property StringEditor editor
    required property StringRepetitions repetitions
    readonly property bool hasRepetitions: repetitions.unfinished + repetitions.different > 0

    signal handled

    function fillRepetitions(): void {
        const wanted = repetitions.unfinished || repetitions.different;
        const count = repetitions.fill();
        if (wanted > 0)
            Workspace.done(qsTr("Filled in %n string(s).", "", count)
                           + (count < wanted ? " " + qsTr("The translation has a mistake, or an argument that the others lack.") : ""));
        handled();
    }

    spacing: 4
    visible: hasRepetitions || editor.facts.problems.length > 0

    Each {
        model: root.editor.facts.problems

        delegate: RowLayout {
            id: problem

            required property stringProblem modelData
            readonly property bool isDismissed: modelData.reason !== ""

            spacing: 6

            SeverityIcon {
                opacity: problem.isDismissed ? 0.3 : 1
                severity: "warning"
            }
            Note {
                color: problem.isDismissed ? Theme.muted : Theme.accent
                objectName: problem.isDismissed ? "dismissedProblem" : "problem"
                text: (problem.isDismissed ? qsTr("Dismissed: %1").arg(problem.modelData.reason) + " · " : "") + problem.modelData.message
            }
            IconButton {
                objectName: "dismissCheck"
                text: problem.isDismissed ? qsTr("Bring back") : qsTr("Dismiss")

                onClicked: problem.isDismissed ? root.editor.bringBack(problem.modelData.code)
                                               : Shared.dismissWanted(problem.modelData.address, problem.modelData.code, problem.modelData.message)
            }
        }
    }
    RowLayout {
        spacing: 6
        visible: root.hasRepetitions

        Icon {
            name: "repeat"
        }
        Note {
            color: Theme.text
            objectName: "repetitions"
            text: root.repetitions.unfinished > 0 ? qsTr("%n more string(s) with this source to do.", "", root.repetitions.unfinished)
                                                  : qsTr("%n more string(s) with this source, translated otherwise.", "", root.repetitions.different)
        }
        PushButton {
            objectName: "fillRepetitions"
            text: root.repetitions.unfinished > 0 ? qsTr("Fill in") : qsTr("Use this for all")
            tip: qsTr("Ctrl+R")

            onClicked: root.fillRepetitions()
        }
    }
}
