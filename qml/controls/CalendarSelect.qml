import Befall

// What one turn stands for.
Select {
    Layout.fillWidth: true
    objectName: "calendar"
    options: [{value: "seasons", label: qsTr("A season"), detail: qsTr("four to a year")},
              {value: "months", label: qsTr("A month"), detail: qsTr("twelve to a year")},
              {value: "none", label: qsTr("Only a turn"), detail: qsTr("no calendar")}]
    text: qsTr("One turn is")
}
