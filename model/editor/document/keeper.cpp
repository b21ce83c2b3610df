#include "model/editor/document/keeper.h"

#include "model/project/merge.h"
#include "model/project/saving.h"

#include <QElapsedTimer>
#include <QFile>
#include <QLocale>

namespace befall {
namespace {

// Looking is by the clock, since a watcher misses network drives and runs out of handles on a large project.
constexpr int shortestPause = 1000;
constexpr int copyDelay = 300;

struct FolderLook {
    std::shared_ptr<const Stamps> stamps;
    Changes changes;
};

/// Finds nothing while the folder is still being written to, as in the middle of a checkout.
FolderLook lookAt(const QString& root, const std::shared_ptr<const Stamps>& known) {
    constexpr int quietTime = 100;
    Result<Stamps> now = listProject(root);
    if (!now || *now == *known || !now->contains(headFile)) return {known, {}};
    Changes changes;
    for (const auto& [path, stamp] : *now)
        if (const auto old = known->find(path); old == known->end() || old->second != stamp)
            changes[path] = readProjectFile(root, path);
    for (const auto& old : *known)
        if (!now->contains(old.first)) changes[old.first] = nullptr;
    QThread::msleep(quietTime);
    if (isBeingSaved(root) || listProject(root).value_or(Stamps()) != *now) return {known, {}};
    return {std::make_shared<const Stamps>(std::move(*now)), std::move(changes)};
}

QStringList namesOf(const Changes& files) {
    QStringList names;
    for (const auto& file : files) names.append(qs(file.first));
    return names;
}

} // namespace

Keeper::Keeper(Document& document) : document_(document) {
    nextLook_.setSingleShot(true);
    nextCopy_.setSingleShot(true);
    connect(&nextLook_, &QTimer::timeout, this, &Keeper::lookNow);
    connect(&nextCopy_, &QTimer::timeout, this, &Keeper::keepCopy);
    connect(&document, &Document::changed, this, [this] {
        if (!document_.isDirty())
            nextCopy_.start(0);
        else if (!nextCopy_.isActive())
            nextCopy_.start(copyDelay);
    });
}

void Keeper::watch(Stamps stamps) {
    looker_.cancel();
    copier_.finish();
    clashes_.clear();
    copyFailed_ = false;
    presence_ = nullptr;
    if (document_.isOpen()) presence_ = std::make_shared<const Presence>(document_.project().root);
    stamps_ = std::make_shared<const Stamps>(std::move(stamps));
    otherEditors_ = presence_ ? presence_->otherEditors() : QStringList();
    Q_EMIT changed();
    if (!otherEditors_.isEmpty()) Q_EMIT sharedWithOthers();
    offerLeftover();
    nextLook_.start(shortestPause);
}

void Keeper::lookNow() {
    if (!presence_ || looker_.isBusy()) return;
    looker_.start([this, presence = std::weak_ptr(presence_), known = stamps_,
                   saved = document_.snapshot().saved](const auto& /*cancelled*/) {
        QElapsedTimer clock;
        clock.start();
        FolderLook look = lookAt(saved->root, known);
        constexpr int restForWork = 30;
        const int pause = look.changes.empty() ? static_cast<int>(clock.elapsed()) * restForWork : 0;
        const auto own = presence.lock();
        return [this, saved, pause, look = std::move(look), others = own ? own->otherEditors() : QStringList()] {
            nextLook_.start(std::clamp(pause, shortestPause, 5 * shortestPause));
            if (std::exchange(otherEditors_, others) != others) Q_EMIT changed();
            if (saved != document_.snapshot().saved) return; // it may have read a file just before a save replaced it
            stamps_ = look.stamps;
            take(look.changes);
        };
    });
}

void Keeper::take(const Changes& onDisk) {
    if (onDisk.empty()) return;
    Changes reloaded;
    bool isNews = false;
    for (const auto& [path, file] : onDisk) {
        const auto earlier = clashes_.extract(path);
        if (haveSameBytes(file, document_.saved().find(path))) continue;
        if (!document_.unsavedFiles().contains(path) || haveSameBytes(file, document_.project().find(path))) {
            reloaded[path] = file;
            continue;
        }
        isNews = isNews || !earlier || !haveSameBytes(earlier.mapped(), file);
        clashes_[path] = file;
    }
    if (!reloaded.empty()) {
        document_.reload(reloaded);
        Q_EMIT told(tr("Reloaded %n file(s) changed outside the editor", nullptr, static_cast<int>(reloaded.size())));
    }
    merged_.clear();
    for (const auto& [path, theirs] : clashes_)
        if (auto both = theirs
                            ? mergeChanges(document_.saved().json(path), document_.project().json(path), theirs->json())
                            : std::nullopt)
            merged_[path] = File::fromJson(std::move(*both));
    Q_EMIT changed();
    if (isNews) Q_EMIT clashed();
}

bool Keeper::isSafeToSave() {
    const QString root = document_.project().root;
    if (isBeingSaved(root)) (void)recoverSave(root);
    Changes onDisk = std::exchange(clashes_, {});
    for (const std::string& path : document_.unsavedFiles()) onDisk[path] = nullptr;
    for (auto& [path, file] : onDisk) file = readProjectFile(root, path);
    if (!isBeingSaved(root)) take(onDisk); // else the save itself says what is wrong
    return clashes_.empty();
}

void Keeper::resolve(Resolution resolution) {
    const Changes theirs = std::exchange(clashes_, {});
    Changes kept = resolution == Both ? merged_ : Changes();
    if (resolution == Mine)
        for (const auto& file : theirs) kept[file.first] = document_.project().find(file.first);
    const Focus focus = document_.focus();
    // Theirs becomes what undo returns to, whichever is kept.
    document_.reload(theirs);
    document_.apply(resolution == Both ? tr("Merge my changes") : tr("Keep my version"), {},
                    [&](Document::Draft& draft) {
                        for (const auto& [path, file] : kept) draft.project.set(path, file);
                        draft.focus = focus;
                    });
    Q_EMIT changed();
}

QStringList Keeper::clashes() const { return namesOf(clashes_); }

void Keeper::keepCopy() {
    if (!presence_) return;
    copier_.start([this, presence = presence_, now = document_.snapshot()](const auto& /*cancelled*/) {
        return [this, kept = presence->keep(*now.saved, *now.project)] {
            if (!std::exchange(copyFailed_, !kept) && !kept)
                Q_EMIT told(tr("No safety copy of your edits can be kept in the project’s folder. Save often."));
        };
    });
}

void Keeper::offerLeftover() {
    leftover_ = presence_ ? presence_->leftover(document_.project()) : std::nullopt;
    if (!leftover_) return;
    QStringList changedSince;
    for (const std::string& path : leftover_->changedSince) changedSince.append(qs(path));
    Q_EMIT leftoverFound(QLocale().toString(leftover_->time, QLocale::ShortFormat), namesOf(leftover_->changes),
                         changedSince);
}

void Keeper::restoreLeftover() {
    if (!leftover_) return;
    const Changes changes = leftover_->changes;
    document_.apply(tr("Restore unsaved work"), {}, [&](Document::Draft& draft) {
        for (const auto& [path, file] : changes) {
            draft.project.set(path, file);
            if (file && path.starts_with("events/")) draft.focus.turnTo({path, ""});
        }
    });
    // The old copy goes only once there is a new one.
    keepCopy();
    copier_.finish();
    if (!copyFailed_) discardLeftover();
}

void Keeper::discardLeftover() {
    if (leftover_ && QFile::remove(leftover_->file)) offerLeftover();
}

} // namespace befall
