import Befall
import Befall.Model

FolderSheet {
    id: root

    property string start: "blank"
    property string calendar: "seasons"

    acceptText: qsTr("Create")
    message: qsTr("A project is a folder of plain files, which you can keep in git.")
    title: qsTr("New project")
    width: 560

    onAccepted: if (Workspace.newProject(parentFolder, folderName, start, calendar)) close()

    FormRow {
        label: qsTr("Start with")

        Select {
            Layout.fillWidth: true
            objectName: "start"
            options: [{value: "blank", label: qsTr("A blank project")},
                      {value: "settlement", label: qsTr("A settlement"), detail: qsTr("four resources, upkeep and an ending")},
                      ...Array.from(Workspace.examples).map(one => ({value: one.id, label: qsTr("A copy of %1").arg(one.name)}))]
            text: qsTr("Start with")
            value: root.start

            onPicked: value => root.start = value
        }
    }
    FormRow {
        applies: root.start === "blank" || root.start === "settlement"
        label: qsTr("One turn is")

        CalendarSelect {
            value: root.calendar

            onPicked: value => root.calendar = value
        }
    }
}
