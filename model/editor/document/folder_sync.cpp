#include "model/editor/document/folder_sync.h"

#include "model/editor/document/wording.h"
#include "model/project/change.h"
#include "model/project/merge.h"
#include "model/project/saving.h"
#include "model/versions/difference_words.h"

#include <QElapsedTimer>
#include <QFile>
#include <QLocale>

namespace befall {
namespace {

// Looking is by the clock, since a watcher misses network drives and runs out of handles on a large project.
constexpr int shortestPause = 1000;
constexpr int copyDelay = 300;

struct FolderScan {
    std::shared_ptr<const Stamps> stamps;
    Changes changes;
    bool isMissing = false;
    bool isAsBefore = false;
};

/// Finds nothing while the folder is still being written to, as in the middle of a checkout.
FolderScan lookAt(const QString& root, const std::shared_ptr<const Stamps>& known) {
    constexpr std::chrono::milliseconds quietTime(100);
    Result<Stamps> now = listProject(root);
    if (!now || *now == *known) return {.stamps = known, .changes = {}, .isAsBefore = true};
    if (!now->contains(headFile)) {
        std::this_thread::sleep_for(quietTime);
        return {known, {}, !holdsProject(root)};
    }
    Changes changes;
    for (const auto& [path, stamp] : *now)
        if (const auto old = known->find(path); old == known->end() || old->second != stamp)
            changes[path] = readProjectFile(root, path);
    for (const auto& old : *known)
        if (!now->contains(old.first)) changes[old.first] = nullptr;
    std::this_thread::sleep_for(quietTime);
    if (isBeingSaved(root) || listProject(root).value_or(Stamps()) != *now) return {known, {}};
    return {std::make_shared<const Stamps>(std::move(*now)), std::move(changes)};
}

QStringList namesOf(const Changes& files) {
    QStringList names;
    for (const auto& file : files) names.append(qs(file.first));
    return names;
}

} // namespace

FolderSync::FolderSync(Document& document) : document_(document) {
    nextLook_.setSingleShot(true);
    nextCopy_.setSingleShot(true);
    connect(&nextLook_, &QTimer::timeout, this, &FolderSync::lookNow);
    connect(&nextCopy_, &QTimer::timeout, this, &FolderSync::keepCopy);
    connect(this, &FolderSync::changed, this, [this] { document_.setClashing(!clashes_.empty()); });
    connect(&document, &Document::changed, this, [this] {
        if (!document_.isDirty())
            nextCopy_.start(0);
        else if (!nextCopy_.isActive())
            nextCopy_.start(copyDelay);
    });
}

void FolderSync::watch(Stamps stamps) {
    looker_.cancel();
    teller_.cancel();
    beforeReload_ = nullptr;
    copier_.finish();
    clashes_.clear();
    doubted_.clear();
    isNewFolder_ = false;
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

void FolderSync::watchAnew() {
    copier_.finish();
    if (presence_) presence_->removeMarksIn(document_.project().root);
    // No file has these stamps, so the next look compares them all.
    Stamps unknown;
    for (const auto& file : document_.saved().files) unknown[file.first] = {};
    watch(std::move(unknown));
    isNewFolder_ = true;
    keepCopy();
    lookNow();
}

void FolderSync::noteMissing(bool isMissing) {
    if (isMissing == document_.isMissing()) return;
    document_.setMissing(isMissing);
    if (isMissing)
        Q_EMIT vanished();
    else
        watchAnew();
}

void FolderSync::lookNow() {
    if (!presence_ || looker_.isBusy()) return;
    looker_.start([this, presence = std::weak_ptr(presence_), known = stamps_,
                   saved = document_.snapshot().saved](const auto& /*cancelled*/) {
        QElapsedTimer clock;
        clock.start();
        FolderScan look = lookAt(saved->root, known);
        constexpr int restForWork = 30;
        const int pause = look.isAsBefore ? static_cast<int>(clock.elapsed()) * restForWork : 0;
        const auto own = presence.lock();
        return [this, saved, pause, look = std::move(look), others = own ? own->otherEditors() : QStringList()] {
            nextLook_.start(std::clamp(pause, shortestPause, 5 * shortestPause));
            if (assignIfChanged(otherEditors_, others)) Q_EMIT changed();
            if (saved != document_.snapshot().saved) return; // it may have read a file just before a save replaced it
            const bool hasLooked = assignIfChanged(stamps_, look.stamps);
            if (hasLooked && assignIfChanged(isNewFolder_, false))
                for (const auto& [path, file] : look.changes)
                    if (!haveSameBytes(file, saved->find(path))) doubted_.insert(path);
            if (!document_.isMissing()) take(look.changes);
            noteMissing(look.isMissing);
        };
    });
}

void FolderSync::reload(const Changes& files) {
    teller_.replace(beforeReload_, document_.snapshot().project);
    document_.reload(files);
    teller_.start([this, before = beforeReload_, now = document_.snapshot().project](const auto& /*cancelled*/) {
        return [this, now, found = differencesBetween(*before, *now).all] {
            constexpr std::size_t mostNamed = 2;
            QStringList lines;
            for (const Difference& one : std::span(found).first(std::min(mostNamed, found.size())))
                lines.append(qs(DifferenceWords(one, *now, Wording::codeWords(document_)).line()).simplified());
            if (found.size() > mostNamed)
                lines.append(tr("%n more in Changes", nullptr, static_cast<int>(found.size() - mostNamed)));
            Q_EMIT told(found.empty() ? tr("Reloaded. Only the layout differs.")
                                      : tr("Reloaded. %1").arg(lines.join(" · ")));
        };
    });
    teller_.finishWithin(document_.patience());
}

void FolderSync::take(const Changes& onDisk) {
    if (onDisk.empty()) return;
    Changes reloaded;
    bool isNews = false;
    for (const auto& [path, file] : onDisk) {
        const auto earlier = clashes_.extract(path);
        if (haveSameBytes(file, document_.saved().find(path))) continue;
        const bool isMine = document_.unsavedFiles().contains(path) || doubted_.contains(path);
        if (!isMine || haveSameBytes(file, document_.project().find(path))) {
            reloaded[path] = file;
            continue;
        }
        isNews = isNews || !earlier || !haveSameBytes(earlier.mapped(), file);
        clashes_[path] = file;
    }
    if (!reloaded.empty()) reload(reloaded);
    merged_.clear();
    for (const auto& [path, theirs] : clashes_)
        if (auto both = theirs && !doubted_.contains(path)
                            ? mergeChanges(document_.saved().json(path), document_.project().json(path), theirs->json())
                            : std::nullopt)
            merged_[path] = File::fromJson(std::move(*both));
    Q_EMIT changed();
    if (isNews) Q_EMIT clashed();
}

bool FolderSync::isSafeToSave() {
    const QString root = document_.project().root;
    if (!holdsProject(root)) {
        document_.setMissing(true);
        Q_EMIT vanished();
        return false;
    }
    if (isBeingSaved(root)) (void)recoverSave(root);
    Changes onDisk = std::exchange(clashes_, {});
    for (const std::string& path : document_.unsavedFiles()) onDisk[path] = nullptr;
    for (auto& [path, file] : onDisk) file = readProjectFile(root, path);
    if (!isBeingSaved(root)) take(onDisk); // else the save itself says what is wrong
    return clashes_.empty();
}

void FolderSync::resolve(Resolution resolution) {
    const Changes theirs = std::exchange(clashes_, {});
    doubted_.clear();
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

QStringList FolderSync::clashes() const { return namesOf(clashes_); }

void FolderSync::keepCopy() {
    if (!presence_) return;
    copier_.start([this, presence = presence_, now = document_.snapshot()](const auto& /*cancelled*/) {
        return [this, kept = presence->keep(*now.saved, *now.project)] {
            if (assignIfChanged(copyFailed_, !kept) && !kept)
                Q_EMIT told(tr("No safety copy of your edits can be kept in the project’s folder. Save often."));
        };
    });
}

void FolderSync::offerLeftover() {
    leftover_ = presence_ ? presence_->leftover(document_.project()) : std::nullopt;
    // A designer's unsaved work waits for the designer.
    if (leftover_ &&
        !std::ranges::all_of(leftover_->changes, [&](const auto& file) { return document_.mayChange(file.first); }))
        leftover_.reset();
    if (!leftover_) return;
    QStringList changedSince;
    for (const std::string& path : leftover_->changedSince) changedSince.append(qs(path));
    Q_EMIT leftoverFound(QLocale().toString(leftover_->time, QLocale::ShortFormat), namesOf(leftover_->changes),
                         changedSince);
}

void FolderSync::restoreLeftover() {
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

void FolderSync::discardLeftover() {
    if (leftover_ && QFile::remove(leftover_->file)) offerLeftover();
}

} // namespace befall
