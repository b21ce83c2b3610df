pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// The problems' list, folded into one line, and the project's figures.
Rectangle {
    id: root

    readonly property bool open: Shared.pane === "problems"
    property string news

    Layout.fillWidth: true
    color: Theme.panel
    implicitHeight: column.implicitHeight

    ProblemList {
        id: problems
    }
    DismissSheet {
        list: problems
    }
    WordTally {
        id: words
    }
    Connections {
        function onDone(message: string): void {
            root.news = message;
            fade.restart();
        }

        target: Workspace
    }
    Connections {
        function onTold(news: string): void {
            Workspace.done(news);
        }

        target: FolderSync
    }
    Connections {
        function onTold(news: string): void {
            Workspace.done(news);
        }

        target: Selection
    }
    Connections {
        function onHistoryChanged(): void {
            root.news = "";
        }

        target: Document
    }
    Timer {
        id: fade

        interval: 10000

        onTriggered: root.news = ""
    }
    ColumnLayout {
        id: column

        spacing: 0
        width: parent.width

        List {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: 140
            model: problems.rows
            objectName: "problems"
            visible: root.open

            delegate: RowButton {
                id: problem

                required property problemRow row

                horizontalPadding: 12
                objectName: "problemRow"
                text: row.message
                verticalPadding: 4
                width: list.width

                onClicked: Navigation.reveal(row.address)

                SeverityIcon {
                    opacity: problem.row.reason ? 0.3 : 1
                    severity: problem.row.isError ? "error" : "warning"
                }
                Words {
                    Layout.preferredWidth: 260
                    font: Theme.medium
                    text: problem.row.place
                }
                Paragraph {
                    color: problem.row.reason ? Theme.muted : Theme.text
                    text: problem.row.reason ? qsTr("Dismissed: %1").arg(problem.row.reason) + " · " + problem.text : problem.text
                }
                IconButton {
                    objectName: "dismiss"
                    text: problem.row.reason ? qsTr("Bring back") : qsTr("Dismiss")
                    visible: problem.row.canBeDismissed

                    onClicked: problem.row.reason ? problems.dismiss(problem.row.address, problem.row.code, "")
                                                  : Shared.dismissWanted(problem.row.address, problem.row.code, problem.text)
                }
                Aside {
                    text: problem.row.line
                }
            }

            Empty {
                anchors.centerIn: parent
                glyph: "circle-check"
                text: qsTr("No problems. The project is ready to export.")
                visible: list.count === 0
                width: 400
            }
        }
        Rule {
            visible: root.open
        }
        RowButton {
            Accessible.name: qsTr("Problems")
            Layout.fillWidth: true
            horizontalPadding: 12
            implicitHeight: 26
            objectName: "status"

            onClicked: Shared.togglePane("problems")

            Icon {
                colour: problems.errors > 0 ? Theme.loss : Theme.gain
                name: problems.errors > 0 ? "circle-x" : "circle-check"
                size: 14
            }
            Aside {
                color: problems.errors > 0 ? Theme.loss : Theme.muted
                text: qsTr("%n error(s)", "", problems.errors)
            }
            SeverityIcon {
                severity: problems.warnings > 0 ? "warning" : ""
                size: 14
            }
            Aside {
                text: qsTr("%n warning(s)", "", problems.warnings)
                visible: problems.warnings > 0
            }
            Icon {
                name: root.open ? "chevron-down" : "chevron-up"
                size: 14
            }
            Note {
                color: root.news ? Theme.text : Theme.muted
                objectName: "news"
                maximumLineCount: 1
                text: root.news || (root.open ? "" : problems.first)
                wrapMode: Text.NoWrap
            }
            RowButton {
                id: failing

                horizontalPadding: 6
                objectName: "failingTests"
                text: qsTr("%n balance test(s) fail", "", ForecastController.failingTests)
                visible: ForecastController.failingTests > 0 && !Document.isForTranslator

                onClicked: Navigation.screen = "forecast"

                Note {
                    color: Theme.loss
                    text: failing.text
                    wrapMode: Text.NoWrap
                }
            }
            RowButton {
                id: talk

                horizontalPadding: 6
                objectName: "openComments"
                text: qsTr("%n comment(s)", "", Shared.comments.openCount)
                visible: Shared.comments.openCount > 0

                onClicked: Shared.togglePane("comments")

                Aside {
                    color: Theme.accent
                    text: talk.text
                }
            }
            Aside {
                color: Theme.accent
                objectName: "caution"
                text: FolderSync.clashes.length > 0 ? qsTr("Changed outside too; saving asks")
                    : FolderSync.otherEditors.length > 0 ? qsTr("Also open in another editor") : ""
                visible: text !== ""
            }
            Aside {
                objectName: "words"
                text: qsTr("%Ln word(s)", "", words.count)
            }
            Aside {
                objectName: "summary"
                text: problems.summary
            }
        }
    }
}
