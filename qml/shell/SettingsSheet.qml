import QtQuick
import Befall
import Befall.Model

Sheet {
    id: root

    title: qsTr("Settings")
    width: 420

    buttons: PushButton {
        objectName: "closeSettings"
        primary: true
        text: qsTr("Done")

        onClicked: root.close()
    }

    onOpened: theme.forceActiveFocus(Qt.TabFocusReason)

    FormRow {
        label: qsTr("Theme")

        Select {
            id: theme

            Layout.fillWidth: true
            objectName: "theme"
            options: [{value: "dark", label: qsTr("Dark"), icon: "moon"}, {value: "light", label: qsTr("Light"), icon: "sun"}]
            text: qsTr("Theme")
            value: Settings.isLight ? "light" : "dark"

            onPicked: value => Settings.isLight = value === "light"
        }
    }
    FormRow {
        label: qsTr("Language")

        Select {
            Layout.fillWidth: true
            glyph: "languages"
            objectName: "uiLanguage"
            options: [{value: "", label: qsTr("As the system’s")}, {value: "en", label: "English"}, {value: "uk", label: "Українська"}]
            text: qsTr("Language")
            value: Settings.language

            onPicked: value => Settings.language = value
        }
    }
    FormRow {
        label: qsTr("Your name")

        Input {
            Layout.fillWidth: true
            objectName: "author"
            placeholderText: qsTr("Shown with your comments")
            text: Settings.author

            onTextEdited: Settings.author = text
        }
    }
    Note {
        text: Settings.about
    }
}
