#pragma once

#include "model/editor/document/document.h"
#include "model/project/disk.h"
#include "model/project/presence.h"

#include <QTimer>

namespace befall {

/// Keeps the open project in step with its folder: reloads what others change, tells of other editors, and keeps a
/// copy of unsaved edits to offer after a crash.
class FolderSync : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Files changed both here and outside.
    Q_PROPERTY(QStringList clashes READ clashes NOTIFY changed)
    Q_PROPERTY(bool canMerge READ canMerge NOTIFY changed)
    /// The machines on which other editors have this project open.
    Q_PROPERTY(QStringList otherEditors MEMBER otherEditors_ NOTIFY changed)

public:
    enum Resolution : std::uint8_t { Mine, Theirs, Both };
    Q_ENUM(Resolution)

    explicit FolderSync(Document& document);
    static FolderSync* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new FolderSync(singletonOf<Document>(*engine));
    }

    /// Call when a project has been loaded or closed.
    void watch(Stamps stamps);
    /// Call when the open project has another folder, or has its own again.
    void watchAnew();
    /// Asks, if the folder is gone, or something else has changed a file that a save would write.
    [[nodiscard]] bool isSafeToSave();
    Q_INVOKABLE void lookNow();
    Q_INVOKABLE void resolve(befall::FolderSync::Resolution resolution);
    Q_INVOKABLE void restoreLeftover();
    Q_INVOKABLE void discardLeftover();

    /// Null until there has been a reload.
    [[nodiscard]] std::shared_ptr<const Project> beforeReload() const { return beforeReload_; }
    [[nodiscard]] QStringList clashes() const;
    [[nodiscard]] bool canMerge() const { return !clashes_.empty() && merged_.size() == clashes_.size(); }

Q_SIGNALS:
    void changed();
    void clashed();
    void vanished();
    void sharedWithOthers();
    void leftoverFound(const QString& when, const QStringList& files, const QStringList& changedSince);
    void told(const QString& news);

private:
    void take(const Changes& onDisk);
    void reload(const Changes& files);
    void noteMissing(bool isMissing);
    void keepCopy();
    void offerLeftover();

    Document& document_;
    std::shared_ptr<const Presence> presence_;
    std::shared_ptr<const Stamps> stamps_;
    std::shared_ptr<const Project> beforeReload_;
    std::optional<RecoveredEdits> leftover_;
    Changes clashes_; ///< as they are on disk
    Changes merged_;
    /// A folder that is found again may be an older copy, so the files that differ in it are asked about.
    std::set<std::string> doubted_;
    bool isNewFolder_ = false;
    QStringList otherEditors_;
    bool copyFailed_ = false;
    QTimer nextLook_;
    QTimer nextCopy_;
    Worker looker_;
    Worker copier_;
    Worker teller_;
};

} // namespace befall
