import Befall

// The form of the thing at an address.
ColumnLayout {
    required property string at

    spacing: 6
}
