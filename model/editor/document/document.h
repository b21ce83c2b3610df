#pragma once

#include "model/edit/rename.h"

#include <QQmlEngine>
#include <QUndoStack>

namespace befall {

/// What the user is looking at. Undo goes back to it.
struct Focus {
    QString screen = "events";
    Address node;  ///< on the Events screen
    Address thing; ///< on the World screen
    bool operator==(const Focus&) const = default;
};

/// The open project, with its one undo history. Every edit goes through `apply`.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(bool isDirty READ isDirty NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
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
    /// Renames within an edit, keeping the focus on the thing. `draft` must not have been changed yet.
    Result<Address> rename(Draft& draft, const Address& named, const std::string& id);
    /// Whether no save has yet made the thing's id known outside the editor.
    [[nodiscard]] bool isFresh(const Address& named) const;

    void load(Project project);
    Result<void> save();
    /// The files that a save would overwrite though something else has changed them.
    [[nodiscard]] std::vector<std::string> clashingFiles() const;
    /// Looks at the folder again, where a missing picture may have arrived.
    Q_INVOKABLE void recheck();
    Q_INVOKABLE void undo() { history_.undo(); }
    Q_INVOKABLE void redo() { history_.redo(); }

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Compiled& compiled() const { return *compiled_; }
    [[nodiscard]] const Schema& schema() const { return *compiled_->schema; }
    [[nodiscard]] const Focus& focus() const { return focus_; }
    void setFocus(const Focus& focus);

    [[nodiscard]] bool isOpen() const { return !project_.root.isEmpty(); }
    [[nodiscard]] bool isDirty() const { return !changedFiles(saved_, project_).empty(); }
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
    /// An event, choice or outcome that leaves no `was` behind.
    void pathRenamed(const std::string& from, const std::string& to);

private:
    class Step;
    void show(Project project, Focus focus);

    Project project_;
    Project saved_;
    std::shared_ptr<const Compiled> compiled_;
    std::shared_ptr<const Schema> savedSchema_;
    Focus focus_;
    QUndoStack history_;
    int saves_ = 0;
};

template <class Singleton> Singleton& singletonOf(QQmlEngine& engine) {
    const QByteArray name = QByteArray(Singleton::staticMetaObject.className()).split(':').last();
    return *engine.singletonInstance<Singleton*>(qmlTypeId("Befall.Model", 1, 0, name.constData()));
}

} // namespace befall
