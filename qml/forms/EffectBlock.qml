import QtQuick
import Befall
import Befall.Model

// Effects that are done only if something holds, or once for each of several.
Group {
    id: root

    property string address

    LoopHead {
        id: loop

        address: root.address + "/for"
    }
    RowLayout {
        spacing: 4

        Icon {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 6
            name: loop.isSet ? "repeat" : "split"
        }
        Words {
            Layout.alignment: Qt.AlignTop
            Layout.minimumHeight: Theme.controlHeight
            color: Theme.muted
            text: qsTr("For each")
            visible: loop.isSet
        }
        Select {
            Layout.fillWidth: true
            label: loop.domain
            objectName: "domain"
            text: qsTr("For each")
            value: loop.domain
            visible: loop.domain !== ""

            onOpening: options = loop.domains()
            onPicked: value => loop.setDomain(value)
        }
        Input {
            Accessible.name: qsTr("What each is called here")
            Layout.preferredWidth: 72
            font: Theme.code
            objectName: "name"
            text: loop.name
            visible: loop.domain !== ""

            Keys.onPressed: event => Shared.takeUndoKeys(event)
            onTextEdited: loop.setName(text)
        }
        SmartText {
            field: loop
            language: "code"
            visible: loop.isSet && loop.domain === ""
        }
        CodeList {
            Layout.topMargin: 2
            address: root.address + "/if"
            objectName: "if"
            title: qsTr("If all of these hold")
            visible: !loop.isSet
        }
        ItemMenu {
            address: root.address
        }
    }
    FilterList {
        head: loop
        visible: loop.domain !== ""
    }
    ProblemNote {
        field: loop
    }
    CodeList {
        Layout.topMargin: 0
        address: root.address + (loop.isSet ? "/do" : "/then")
        isEffect: true
        objectName: "then"
        title: loop.isSet ? qsTr("Do") : qsTr("Then")
    }
    CodeList {
        Layout.topMargin: 0
        address: root.address + "/else"
        isEffect: true
        objectName: "else"
        title: qsTr("Otherwise")
        visible: !loop.isSet
    }
}
