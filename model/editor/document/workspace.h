#pragma once

#include "model/editor/document/folder_sync.h"
#include "model/editor/document/row_types.h"

#include <QUrl>

namespace befall {

struct ProjectSummary {
    BEFALL_ROW(ProjectSummary, projectSummary)
    BEFALL_PROPERTY(QString, path)
    BEFALL_PROPERTY(QString, id)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(QString, about)
    BEFALL_PROPERTY(QUrl, picture)
};

/// Opens, makes and saves projects.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QList<befall::ProjectSummary> recent READ recent NOTIFY changed)
    Q_PROPERTY(QList<befall::ProjectSummary> examples READ examples CONSTANT)
    /// The folder of a project that is taking a while to open.
    Q_PROPERTY(QString opening READ opening NOTIFY changed)
    /// For the projects that are opened from now on. It is remembered.
    Q_PROPERTY(bool opensForTranslator MEMBER opensForTranslator_ WRITE chooseMode NOTIFY changed)
    Q_PROPERTY(QString projectsFolder READ projectsFolder CONSTANT)

public:
    Workspace(Document& document, FolderSync& folderSync);
    static Workspace* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Workspace(singletonOf<Document>(*engine), singletonOf<FolderSync>(*engine));
    }

    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void cancelOpening();
    /// Opens the user's own lasting copy of an example, making it the first time.
    Q_INVOKABLE void openExample(const QString& name);
    Q_INVOKABLE bool newProject(const QString& parentFolder, const QString& name, const QString& start,
                                const QString& calendar);
    Q_INVOKABLE void close() { show({}, compile({}), {}); }
    /// Stops, and lets FolderSync ask, at files that something else has changed.
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QString& parentFolder, const QString& name);
    /// Into its own folder, which has been deleted.
    Q_INVOKABLE bool saveWhole();
    /// Goes on in the folder to which the project's own was moved.
    Q_INVOKABLE bool followFolder(const QString& folder);
    /// The folder that the project's is in.
    Q_INVOKABLE [[nodiscard]] QString parentFolder() const;

    Q_INVOKABLE [[nodiscard]] static QString localPath(const QUrl& url);
    /// The typed path's file, in another folder.
    Q_INVOKABLE [[nodiscard]] static QString movedInto(const QUrl& folder, const QString& typed);
    /// Where a file dialog starts: the nearest folder that there is, above a path that was typed.
    Q_INVOKABLE [[nodiscard]] QUrl folderAbove(const QString& typed) const;

    void chooseMode(bool isForTranslator);
    /// Until the editor is closed.
    void openForTranslator() { opensForTranslator_ = true; }

    /// Tells the user, and gives false.
    bool fail(const QString& title, const Finding& finding);

    [[nodiscard]] QString opening() const { return opening_; }
    [[nodiscard]] static QList<befall::ProjectSummary> recent();
    [[nodiscard]] static QList<befall::ProjectSummary> examples();
    [[nodiscard]] static QString projectsFolder();

Q_SIGNALS:
    void changed();
    void failed(const QString& title, const QString& message);
    void done(const QString& message);

private:
    void show(Project project, std::shared_ptr<const Compiled> compiled, Stamps stamps);
    bool tellIfFailed(const Result<void>& saved);
    void settleInFolder();

    Document& document_;
    FolderSync& folderSync_;
    QString opening_;
    bool opensForTranslator_;
    Worker opener_;
};

} // namespace befall
