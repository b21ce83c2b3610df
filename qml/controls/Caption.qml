import Befall

Words {
    property string words

    color: Theme.muted
    font: Theme.caption
    text: words.toUpperCase()
}
