#pragma once

#include "model/edit/rename.h"
#include "model/editor/document/event_index.h"
#include "model/editor/document/history.h"
#include "model/editor/document/worker.h"

#include <QLocale>
#include <QQmlEngine>

namespace befall {

/// The open project, with its one undo history. Every edit goes through `apply`.
///
/// A large project is compiled on a worker, so `compiled` can be a moment behind `project`.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(bool isDirty READ isDirty NOTIFY changed)
    Q_PROPERTY(bool isMissing READ isMissing NOTIFY changed)
    /// Then only translations and comments can change, and the screen is always Translate.
    Q_PROPERTY(bool isForTranslator READ isForTranslator NOTIFY loaded)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    Q_PROPERTY(bool isSourceRightToLeft READ isSourceRightToLeft NOTIFY changed)
    Q_PROPERTY(QString undoLabel READ undoLabel NOTIFY historyChanged)
    Q_PROPERTY(QString redoLabel READ redoLabel NOTIFY historyChanged)

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    struct Draft {
        Project project;
        Focus focus;
    };
    /// Edits in a row with the same non-empty `mergeKey` are one step to undo.
    void apply(const QString& label, const QString& mergeKey, const std::function<void(Draft&)>& edit);
    /// Waits until `compiled` is of `project`. Call it before an edit that goes by uses.
    void catchUp();
    /// Renames within an edit, keeping the focus on the thing. `draft` must not have been changed yet.
    Result<Address> rename(Draft& draft, const Address& named, const std::string& id);
    /// Gives the thing at `title`'s parent an id made from that title, as soon as its uses are known.
    void followTitle(const Address& title, const QString& mergeKey);
    /// Whether no save or export has yet made the thing's id known outside the editor.
    [[nodiscard]] bool isFresh(const Address& named) const;
    /// Call it when a pack, a page or a file of texts is written from the project as it is now.
    void noteExported();
    /// The thing that has this title, label or entity's name.
    [[nodiscard]] static Address namedBy(const Address& title);

    void load(Project project, std::shared_ptr<const Compiled> compiled, bool isForTranslator = false);
    Result<void> save() { return saveOver(*saved_); }
    /// Into a folder that is new or empty, which is the project's from then on.
    Result<void> saveAs(const QString& folder);
    /// Also writes the files that are no longer on disk.
    Result<void> saveWhole();
    /// For a folder that has been moved there.
    void setFolder(const QString& root);
    /// Whether its folder no longer holds a project.
    void setMissing(bool isMissing);
    /// While the user has not said whether the folder's files or the editor's are right.
    void setClashing(bool isClashing);
    /// Takes these files as they now are on disk. No undo brings back what they were.
    void reload(const Changes& files);
    /// Looks at the folder again, where a missing picture may have arrived.
    Q_INVOKABLE void recheck();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo() { history_.redo(); }

    [[nodiscard]] const Project& project() const { return *project_; }
    [[nodiscard]] const Project& saved() const { return *saved_; }
    [[nodiscard]] const Compiled& compiled() const { return *compiled_; }
    [[nodiscard]] const Schema& schema() const { return *compiled_->schema; }
    [[nodiscard]] const EventIndex& events() const { return events_; }
    /// Where a node of these or of earlier rules is now; empty if it is gone.
    [[nodiscard]] Address addressOf(const std::string& path) const;

    /// For a worker, which must outlast the next edit.
    struct Snapshot {
        std::shared_ptr<const Project> project;
        std::shared_ptr<const Project> saved;
        std::shared_ptr<const Compiled> compiled;
    };
    [[nodiscard]] Snapshot snapshot() const { return {project_, saved_, compiled_}; }

    [[nodiscard]] const Focus& focus() const { return focus_; }
    void setFocus(Focus focus);

    [[nodiscard]] bool isOpen() const { return !project_->root.isEmpty(); }
    [[nodiscard]] const std::set<std::string>& unsavedFiles() const { return unsaved_; }
    [[nodiscard]] bool isDirty() const { return !unsaved_.empty() || isMissing_ || isClashing_ || isUnfinished_; }
    [[nodiscard]] bool isMissing() const { return isMissing_; }
    [[nodiscard]] bool isForTranslator() const { return isForTranslator_; }
    [[nodiscard]] bool mayChange(const std::string& path) const {
        return !isForTranslator_ || path.starts_with("locales/") || path.starts_with("comments/");
    }
    [[nodiscard]] QString folder() const;
    [[nodiscard]] bool isSourceRightToLeft() const;
    /// Too large to be compiled and replayed between two keystrokes.
    [[nodiscard]] bool isLarge() const;
    /// How long the window waits for a replay, so that nearly always it shows no state in between.
    [[nodiscard]] std::chrono::milliseconds patience() const { return std::chrono::milliseconds(isLarge() ? 0 : 40); }
    [[nodiscard]] bool isCompiling() const { return compiler_.isBusy(); }
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString undoLabel() const { return history_.undoText(); }
    [[nodiscard]] QString redoLabel() const { return history_.redoText(); }

Q_SIGNALS:
    void loaded();
    /// Before `changed`, for what others derive from.
    void compiledAgain();
    void changed();
    void focusChanged();
    void historyChanged();
    /// An edit that a translator may not make.
    void refused();
    /// With the keys of the fields that were set aside.
    void formatRaised(const QStringList& moved);
    /// An event, choice or outcome that leaves no `was` behind.
    void pathRenamed(const std::string& from, const std::string& to);

private:
    struct TitleToFollow {
        Address title;
        std::string id;
        QString mergeKey;
    };
    /// An edit of a project in format 1, until it is known whether it needs a newer one.
    struct EditToJudge {
        std::shared_ptr<const Project> before;
        int novelties = 0;
        QString mergeKey;
    };
    void raiseFormatIfNeeded();
    void restore(const Changes& files, const Focus& focus);
    void show(Project project, Focus focus, const std::vector<std::string>& paths);
    Result<void> saveOver(const Project& onDisk);
    void noteSaved();
    void compileAside();
    void followTitles();

    std::shared_ptr<const Project> project_ = std::make_shared<Project>();
    std::shared_ptr<const Project> saved_ = project_;
    std::shared_ptr<const Project> exported_; ///< null if nothing was exported since the last save
    std::set<std::string> unsaved_;
    std::shared_ptr<const Compiled> compiled_ = compile(*project_);
    /// The worker's last result, even if that came too late to be shown. Only the worker touches what this points to.
    std::shared_ptr<std::shared_ptr<const Compiled>> latest_;
    EventIndex events_;
    Focus focus_;
    History history_;
    std::vector<TitleToFollow> titles_;
    std::optional<EditToJudge> unjudged_;
    int edits_ = 0;
    int saves_ = 0;
    bool isForTranslator_ = false;
    bool isMissing_ = false;
    bool isClashing_ = false;
    bool isUnfinished_ = false; ///< the last save is stored, but not yet in its place
    Worker compiler_;
};

template <class Singleton> Singleton& singletonOf(QQmlEngine& engine) {
    const QByteArray name = QByteArray(Singleton::staticMetaObject.className()).split(':').last();
    return *engine.singletonInstance<Singleton*>(qmlTypeId("Befall.Model", 1, 0, name.constData()));
}

} // namespace befall
