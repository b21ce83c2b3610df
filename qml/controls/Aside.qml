import Befall

// A few small words on one line.
Words {
    color: Theme.muted
    font: Theme.small
}
