#pragma once

#include "model/editor/document/conversions.h"
#include "model/editor/document/document.h"

namespace befall {

/// Which screen is shown, and what is selected on it.
class Navigation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString screen READ screen WRITE setScreen NOTIFY screenChanged)
    Q_PROPERTY(QString view READ view WRITE setView NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(bool canGoForward READ canGoForward NOTIFY changed)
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
    [[nodiscard]] QString view() const { return document_.focus().view; }
    void setView(const QString& view);
    [[nodiscard]] QString node() const { return addressText(document_.focus().node); }
    [[nodiscard]] QString eventAddress() const { return addressText({document_.focus().node.file, ""}); }
    [[nodiscard]] QString thing() const { return addressText(document_.focus().thing); }

    /// Selects the card or the thing that holds this address, on its screen.
    Q_INVOKABLE void select(const QString& address);
    /// Selects, and starts the canvas there even if it shows that event as a follow-up.
    Q_INVOKABLE void open(const QString& address);
    /// Selects, and then asks the field at this address to take the keyboard.
    Q_INVOKABLE void reveal(const QString& address);
    Q_INVOKABLE void revealAgain();

    /// As a click on a row of events does: Ctrl adds or takes away, and Shift takes all from the last one to this.
    void pick(const QStringList& rows, const QString& address, Qt::KeyboardModifiers modifiers);

    Q_INVOKABLE void back() { travel(behind_, ahead_); }
    Q_INVOKABLE void forward() { travel(ahead_, behind_); }
    [[nodiscard]] bool canGoBack() const { return !behind_.empty(); }
    [[nodiscard]] bool canGoForward() const { return !ahead_.empty(); }

Q_SIGNALS:
    void changed();
    /// Apart from `changed`, since a screen that is being shown selects something.
    void screenChanged();
    void revealing(const QString& address);
    void fieldWanted(const QString& address);

private:
    void noteMove();
    void travel(std::vector<Focus>& from, std::vector<Focus>& to);

    Document& document_;
    QString revealed_;
    Focus here_;
    QString shownScreen_ = here_.screen;
    std::vector<Focus> behind_;
    std::vector<Focus> ahead_;
};

} // namespace befall
