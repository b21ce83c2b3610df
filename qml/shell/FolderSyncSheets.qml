import QtQuick
import Befall
import Befall.Model

// The questions that come from the project's folder: a clash, work left by a crash, another editor.
Item {
    id: root

    // A save is waiting for the clash to be settled.
    property bool resumesSave: false

    signal saveWanted
    signal saveGivenUp

    function listed(files: var): string {
        const all = Array.from(files);
        return [...all.slice(0, 6), ...(all.length > 6 ? [qsTr("and %1 more").arg(all.length - 6)] : [])].join("\n");
    }

    function resolve(resolution: int): void {
        const saves = resumesSave;
        resumesSave = false;
        clash.close();
        FolderSync.resolve(resolution);
        if (saves)
            saveWanted();
    }

    Connections {
        function onClashed(): void {
            clash.open();
        }

        function onLeftoverFound(when: string, files: var, changedSince: var): void {
            leftover.message = qsTr("The editor stopped on %1 with unsaved changes to:\n\n%2").arg(when).arg(root.listed(files))
                + (changedSince.length > 0 ? "\n\n" + qsTr("These have been changed since, and restoring replaces that until you undo it:\n\n%1").arg(root.listed(changedSince)) : "");
            leftover.open();
        }

        function onSharedWithOthers(): void {
            others.open();
        }

        target: FolderSync
    }
    Sheet {
        id: clash

        message: qsTr("These were changed outside the editor, and the editor holds work that they lack:\n\n%1").arg(root.listed(FolderSync.clashes))
            + (FolderSync.canMerge ? "\n\n" + qsTr("The changes are to different fields, so both can be kept.") : "")
        title: qsTr("Whose version do you want?")
        width: 600

        buttons: [
            PushButton {
                objectName: "decideLater"
                text: qsTr("Later")

                onClicked: clash.close()
            },
            PushButton {
                objectName: "takeTheirs"
                text: qsTr("Take theirs")
                tip: qsTr("Your changes to these files are dropped")

                onClicked: root.resolve(FolderSync.Theirs)
            },
            PushButton {
                objectName: "keepMine"
                text: qsTr("Keep mine")
                tip: qsTr("Saving will replace their changes. Undo brings theirs back.")

                onClicked: root.resolve(FolderSync.Mine)
            },
            PushButton {
                objectName: "keepBoth"
                primary: true
                text: qsTr("Keep both")
                visible: FolderSync.canMerge

                onClicked: root.resolve(FolderSync.Both)
            }
        ]

        onClosed: {
            if (root.resumesSave)
                root.saveGivenUp();
            root.resumesSave = false;
        }
    }
    Sheet {
        id: leftover

        title: qsTr("Restore your unsaved work?")

        buttons: [
            PushButton {
                text: qsTr("Later")
                tip: qsTr("You are asked again when you next open the project")

                onClicked: leftover.close()
            },
            PushButton {
                objectName: "discardLeftover"
                text: qsTr("Discard it")

                onClicked: {
                    leftover.close();
                    FolderSync.discardLeftover();
                }
            },
            PushButton {
                id: restore

                objectName: "restore"
                primary: true
                text: qsTr("Restore")

                onClicked: {
                    leftover.close();
                    FolderSync.restoreLeftover();
                }
            }
        ]

        onOpened: restore.forceActiveFocus()
    }
    Sheet {
        id: others

        message: qsTr("It is open on: %1\n\nYou can work in both. What one saves, the other reloads, and asks you if both have changed the same file.").arg(Array.from(FolderSync.otherEditors).join(", "))
        title: qsTr("Another editor has this project open")

        buttons: [
            PushButton {
                text: qsTr("Close it here")

                onClicked: {
                    others.close();
                    Workspace.close();
                }
            },
            PushButton {
                id: goOn

                objectName: "workInBoth"
                primary: true
                text: qsTr("Go on")

                onClicked: others.close()
            }
        ]

        onOpened: goOn.forceActiveFocus()
    }
}
