#pragma once

#include "model/editor/document/document.h"
#include "model/project/disk.h"
#include "model/project/presence.h"

#include <QTimer>

namespace befall {

/// Keeps the open project in step with its folder: reloads what others change, tells of other editors, and keeps a
/// copy of unsaved edits to offer after a crash.
class Keeper : public QObject {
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

    explicit Keeper(Document& document);
    static Keeper* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Keeper(singletonOf<Document>(*engine));
    }

    /// Call when a project has been loaded or closed.
    void watch(Stamps stamps);
    /// Asks, if something else has changed a file that a save would write.
    [[nodiscard]] bool isSafeToSave();
    Q_INVOKABLE void lookNow();
    Q_INVOKABLE void resolve(befall::Keeper::Resolution resolution);
    Q_INVOKABLE void restoreLeftover();
    Q_INVOKABLE void discardLeftover();

    [[nodiscard]] QStringList clashes() const;
    [[nodiscard]] bool canMerge() const { return !clashes_.empty() && merged_.size() == clashes_.size(); }

Q_SIGNALS:
    void changed();
    void clashed();
    void sharedWithOthers();
    void leftoverFound(const QString& when, const QStringList& files, const QStringList& changedSince);
    void told(const QString& news);

private:
    void take(const Changes& onDisk);
    void keepCopy();
    void offerLeftover();

    Document& document_;
    std::shared_ptr<const Presence> presence_;
    std::shared_ptr<const Stamps> stamps_;
    std::optional<Leftover> leftover_;
    Changes clashes_; ///< as they are on disk
    Changes merged_;
    QStringList otherEditors_;
    bool copyFailed_ = false;
    QTimer nextLook_;
    QTimer nextCopy_;
    Worker looker_;
    Worker copier_;
};

} // namespace befall
