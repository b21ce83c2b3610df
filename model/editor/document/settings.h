#pragma once

#include "model/editor/document/document.h"

#include <QTranslator>

namespace befall {

/// What the editor remembers of its user's ways: theme, language, and the sizes of window and panes.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isLight READ isLight WRITE setLight NOTIFY themeChanged)
    /// A tag, or empty for the system's.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    /// Under the user's comments.
    Q_PROPERTY(QString author READ author WRITE setAuthor NOTIFY authorChanged)
    Q_PROPERTY(QString about READ about NOTIFY languageChanged)

public:
    explicit Settings(QQmlEngine& engine);
    static Settings* create(QQmlEngine* engine, QJSEngine* /*script*/) { return new Settings(*engine); }

    Q_INVOKABLE [[nodiscard]] static int recall(const QString& key, int fallback);
    Q_INVOKABLE static void remember(const QString& key, int value);

    /// Where something is remembered for one project.
    [[nodiscard]] static QString keyFor(const QString& subject, const Project& project) {
        return subject + '/' + QString::number(hashOf(project.root.toStdString()), 16);
    }

    [[nodiscard]] bool isLight() const { return isLight_; }
    void setLight(bool light);
    [[nodiscard]] static QString language();
    void setLanguage(const QString& tag);
    [[nodiscard]] static QString author();
    void setAuthor(const QString& name);
    [[nodiscard]] static QString about();

Q_SIGNALS:
    void themeChanged();
    void languageChanged();
    void authorChanged();

private:
    void loadLanguage();

    QQmlEngine& engine_;
    bool isLight_;
    QTranslator own_;
    QTranslator qts_;
};

} // namespace befall
