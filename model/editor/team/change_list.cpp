#include "model/editor/team/change_list.h"

#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/editor/forecast/forecast_controller.h"
#include "model/versions/git.h"

#include <QDir>

namespace befall {

void ChangeList::componentComplete() {
    RowsView::componentComplete();
    connect(&document(), &Document::loaded, this, [this] {
        commits_.clear();
        canSetUpMerging_ = false;
        setAgainst("saved");
    });
}

void ChangeList::findVersions() {
    finder_.start([this, root = project().root](const auto& /*cancelled*/) {
        QVariantList commits;
        for (const Commit& commit : recentCommits(root))
            commits.append(option(commit.id, commits.isEmpty() ? tr("The last commit") : commit.subject,
                                  commits.isEmpty() ? commit.subject : commit.date, "history"));
        return [this, commits, canSetUp = !commits.isEmpty() && !hasMergeDriver(root)] {
            commits_ = commits;
            canSetUpMerging_ = canSetUp;
            Q_EMIT changed();
        };
    });
    Q_EMIT changed();
}

QVariantList ChangeList::versions() const {
    QVariantList options = {option("saved", tr("The last save"), {}, "save")};
    if (singleton<FolderSync>().beforeReload())
        options.append(option("reload", tr("Before the last reload"), {}, "rotate-ccw"));
    if (QDir::isAbsolutePath(against_)) options.append(option(against_, QDir(against_).dirName(), {}, "folder"));
    return options + commits_ + QVariantList{option("+", tr("Another folder…"), {}, "folder-open")};
}

void ChangeList::setAgainst(const QString& against) {
    against_ = against;
    comparer_.replace(opened_, nullptr);
    comparer_.replace(shown_, nullptr);
    rows_.clear();
    update();
}

std::shared_ptr<const Project> ChangeList::older() const {
    if (against_ == "saved") return document().snapshot().saved;
    return against_ == "reload" ? singleton<FolderSync>().beforeReload() : opened_;
}

void ChangeList::refresh() {
    comparer_.start([this, known = older(), version = against_,
                     now = document().snapshot()](const auto& /*cancelled*/) -> Worker::Delivery {
        const Result<Project> other = known ? *known : openVersion(now.project->root, version);
        if (!other)
            return [this, error = other.error()] {
                trouble_ = Wording::notice(error.message);
                Q_EMIT changed();
            };
        return [this, now, opened = known ? known : std::make_shared<const Project>(*other),
                found = std::make_shared<const Differences>(differencesBetween(*other, *now.project))] {
            trouble_.clear();
            opened_ = opened;
            showDifferences(rows_, found, now.project, now.compiled);
            comparer_.replace(shown_, found);
            Q_EMIT changed();
        };
    });
    if (!comparer_.finishWithin(document().patience())) Q_EMIT changed();
}

void ChangeList::revert(const QString& key) {
    document().catchUp();
    comparer_.finish();
    const std::shared_ptr<const Differences> shown = shown_;
    if (!shown) return;
    const auto one = std::ranges::find(shown->all, key.toStdString(), &Difference::key);
    if (one == shown->all.end()) return;
    Result<void> done;
    document().apply(tr("Take back a change"), {}, [&](Document::Draft& draft) {
        done = befall::revert(draft.project, compiled(), shown->older, *one);
    });
    if (!done) singleton<Workspace>().fail(tr("This change cannot be taken back"), done.error());
}

void ChangeList::compareForecast() {
    comparer_.finish();
    if (!shown_) return;
    singleton<ForecastController>().compareWith(std::make_shared<const Project>(shown_->older));
    singleton<Navigation>().setScreen("forecast");
}

void ChangeList::setUpMerging() {
    if (const auto done = setUpMergeDriver(project().root); !done)
        singleton<Workspace>().fail(tr("Git could not be set up"), done.error());
    else
        Q_EMIT singleton<Workspace>().done(
            tr("Git now merges this project by id and key. Commit the file .gitattributes."));
    findVersions();
}

} // namespace befall
