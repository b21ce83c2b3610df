import Befall

// For a file that is not UTF-8, and does not say what it is.
Select {
    Layout.preferredWidth: 240
    newLabel: qsTr("The encoding “%1”")
    objectName: "encoding"
    options: Array.from(["windows-1250", "windows-1251", "windows-1252", "windows-1256", "Shift_JIS", "GB18030", "Big5", "windows-949", "UTF-16LE"])
        .map(name => ({value: name, label: name}))
    placeholder: qsTr("Which encoding has it?")
}
