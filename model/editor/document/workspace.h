#pragma once

#include "model/editor/document/document.h"

#include <QUrl>

namespace befall {

/// Opens, makes, saves and exports projects.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QVariantList recent READ recent NOTIFY changed)
    Q_PROPERTY(QVariantList examples READ examples CONSTANT)
    Q_PROPERTY(QString projectsFolder READ projectsFolder CONSTANT)

public:
    explicit Workspace(Document& document) : document_(document) {}
    static Workspace* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Workspace(singletonOf<Document>(*engine));
    }

    Q_INVOKABLE bool open(const QString& path);
    /// Opens the user's own lasting copy of an example, making it the first time.
    Q_INVOKABLE bool openExample(const QString& name);
    Q_INVOKABLE bool newProject(const QString& parentFolder, const QString& name);
    Q_INVOKABLE void close() { document_.load({}); }
    /// Unless `overwrite`, stops with `clashed` at files that something else has changed.
    Q_INVOKABLE bool save(bool overwrite = false);

    /// What the export dialog starts with: path, withStandIns, withPictures, standIns, errors, events, languages.
    Q_INVOKABLE [[nodiscard]] QVariantMap exportPlan() const;
    Q_INVOKABLE bool exportPack(const QString& path, bool withStandIns, bool withPictures);

    Q_INVOKABLE [[nodiscard]] static QString localPath(const QUrl& url) { return url.toLocalFile(); }
    Q_INVOKABLE [[nodiscard]] static QUrl urlOf(const QString& path) { return QUrl::fromLocalFile(path); }

    [[nodiscard]] static QVariantList recent();
    [[nodiscard]] static QVariantList examples();
    [[nodiscard]] static QString projectsFolder();

Q_SIGNALS:
    void changed();
    void failed(const QString& title, const QString& message);
    void done(const QString& message);
    void clashed(const QStringList& files);

private:
    bool fail(const QString& title, const Finding& finding);
    [[nodiscard]] QString settingsKey() const;

    Document& document_;
};

} // namespace befall
