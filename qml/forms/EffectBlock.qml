import QtQuick
import Befall
import Befall.Model

// Effects that are done only if something holds, or once for each of several.
Group {
    id: root

    property string address

    LoopHead {
        id: head

        address: root.address + "/for"
    }
    RowLayout {
        spacing: 4

        Icon {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 6
            name: head.isSet ? "repeat" : "split"
        }
        Words {
            Layout.alignment: Qt.AlignTop
            Layout.minimumHeight: Theme.controlHeight
            color: Theme.muted
            text: qsTr("For each")
            visible: head.isSet
        }
        Select {
            Layout.fillWidth: true
            label: head.domain
            objectName: "domain"
            text: qsTr("For each")
            value: head.domain
            visible: head.domain !== ""

            onOpening: options = head.domains()
            onPicked: value => head.set(head.name, value)
        }
        Input {
            Accessible.name: qsTr("What each is called here")
            Layout.preferredWidth: 72
            font: Theme.code
            objectName: "name"
            text: head.name
            visible: head.domain !== ""

            Keys.onPressed: event => Shared.takeUndoKeys(event)
            onTextEdited: head.set(text, head.domain)
        }
        SmartText {
            field: head
            language: "code"
            visible: head.isSet && head.domain === ""
        }
        CodeList {
            Layout.topMargin: 2
            address: root.address + "/if"
            objectName: "if"
            title: qsTr("If all of these hold")
            visible: !head.isSet
        }
        ItemMenu {
            address: root.address
        }
    }
    ProblemNote {
        field: head
    }
    CodeList {
        Layout.topMargin: 0
        address: root.address + (head.isSet ? "/do" : "/then")
        isEffect: true
        objectName: "then"
        title: head.isSet ? qsTr("Do") : qsTr("Then")
    }
    CodeList {
        Layout.topMargin: 0
        address: root.address + "/else"
        isEffect: true
        objectName: "else"
        title: qsTr("Otherwise")
        visible: !head.isSet
    }
}
