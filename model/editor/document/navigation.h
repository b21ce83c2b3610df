#pragma once

#include "model/editor/document/conversions.h"
#include "model/editor/document/document.h"

namespace befall {

/// Which screen is shown, and what is selected on it.
class Navigation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString screen READ screen WRITE setScreen NOTIFY changed)
    Q_PROPERTY(QString node READ node NOTIFY changed)
    Q_PROPERTY(QString event READ eventAddress NOTIFY changed)
    Q_PROPERTY(QString thing READ thing NOTIFY changed)

public:
    explicit Navigation(Document& document);
    static Navigation* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Navigation(singletonOf<Document>(*engine));
    }

    [[nodiscard]] QString screen() const { return document_.focus().screen; }
    void setScreen(const QString& screen);
    [[nodiscard]] QString node() const { return addressText(document_.focus().node); }
    [[nodiscard]] QString eventAddress() const { return addressText({document_.focus().node.file, ""}); }
    [[nodiscard]] QString thing() const { return addressText(document_.focus().thing); }

    /// Selects the card or the thing that holds this address, on its screen.
    Q_INVOKABLE void select(const QString& address);
    /// Selects, and then asks the field at this address to take the keyboard.
    Q_INVOKABLE void reveal(const QString& address);

    /// `focus`, turned to whatever holds `address`.
    [[nodiscard]] static Focus focusOn(Focus focus, const Address& address);

Q_SIGNALS:
    void changed();
    void revealing(const QString& address);
    void fieldWanted(const QString& address);

private:
    Document& document_;
};

} // namespace befall
