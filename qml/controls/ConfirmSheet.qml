import Befall

// A sheet with a button that closes it, and one that does its work.
Sheet {
    id: root

    property alias cancelText: cancel.text
    property alias acceptText: accept.text
    property alias acceptName: accept.objectName
    property alias canAccept: accept.enabled

    signal accepted

    buttons: [
        PushButton {
            id: cancel

            onClicked: root.close()
        },
        PushButton {
            id: accept

            primary: true

            onClicked: root.accepted()
        }
    ]
}
