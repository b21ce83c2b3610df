#pragma once

#include "model/editor/document/keeper.h"

#include <QUrl>

namespace befall {

/// Opens, makes and saves projects.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QVariantList recent READ recent NOTIFY changed)
    Q_PROPERTY(QVariantList examples READ examples CONSTANT)
    /// The folder of a project that is taking a while to open.
    Q_PROPERTY(QString opening READ opening NOTIFY changed)
    Q_PROPERTY(QString projectsFolder READ projectsFolder CONSTANT)

public:
    Workspace(Document& document, Keeper& keeper) : document_(document), keeper_(keeper) {}
    static Workspace* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Workspace(singletonOf<Document>(*engine), singletonOf<Keeper>(*engine));
    }

    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void cancelOpening();
    /// Opens the user's own lasting copy of an example, making it the first time.
    Q_INVOKABLE void openExample(const QString& name);
    Q_INVOKABLE bool newProject(const QString& parentFolder, const QString& name);
    Q_INVOKABLE void close();
    /// Stops, and lets the keeper ask, at files that something else has changed.
    Q_INVOKABLE bool save();

    Q_INVOKABLE [[nodiscard]] static QString localPath(const QUrl& url) { return url.toLocalFile(); }
    Q_INVOKABLE [[nodiscard]] static QUrl urlOf(const QString& path) { return QUrl::fromLocalFile(path); }

    /// Tells the user, and gives false.
    bool fail(const QString& title, const Finding& finding);

    [[nodiscard]] QString opening() const { return opening_; }
    [[nodiscard]] static QVariantList recent();
    [[nodiscard]] static QVariantList examples();
    [[nodiscard]] static QString projectsFolder();

Q_SIGNALS:
    void changed();
    void failed(const QString& title, const QString& message);
    void done(const QString& message);

private:
    void show(Project project, std::shared_ptr<const Compiled> compiled, Stamps stamps);

    Document& document_;
    Keeper& keeper_;
    QString opening_;
    Worker opener_;
};

} // namespace befall
