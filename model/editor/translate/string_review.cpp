#include "model/editor/translate/string_review.h"

#include "model/editor/document/settings.h"
#include "model/editor/translate/diff_runs.h"
#include "model/translate/strings.h"
#include "model/versions/earlier_wordings.h"

#include <QDate>

namespace befall {

std::vector<Comment> StringReview::openReviewsOf(const StringIndex::Item& item) const {
    std::vector<Comment> reasons;
    const Address place = item.address();
    for (const Thread& thread : document().events().threads())
        if (thread.isReview && !thread.isDone && thread.language == tag() && thread.place == place)
            reasons.push_back(thread.comments.front());
    return reasons;
}

bool StringReview::describe(const StringIndex::Item& item, const File& /*locale*/) {
    const std::vector<Comment> reasons = openReviewsOf(item);
    const bool hasOtherReason = assignIfChanged(why_, reasons.empty() ? QString() : qs(reasons.back().text));
    if (const QString shown = item.key + list().language(); !assignIfChanged(shown_, shown)) return hasOtherReason;
    worker_.cancel();
    wordings_.clear();
    news_.clear();
    return true;
}

void StringReview::judge(const QString& label, const std::string& state, const std::function<void(Project&)>& alsoDo) {
    const FilePtr file = locale();
    const auto translation = file && list().current() ? translationIn(*file, list().current()->source) : std::nullopt;
    if (!translation) return;
    // One that is sent back stays outdated, so that the change of its source stays in view.
    const std::string& now = list().current()->source.text;
    const std::string source(state == "draft" ? translation->source.value_or(now) : now);
    const Json entry = entryWith(*translation->entry, std::string(translation->text), source, state);
    document().apply(label, {}, [&](Document::Draft& draft) {
        draft.project.patch(list().localePath(), {{std::string(translation->key), entry}});
        alsoDo(draft.project);
    });
}

void StringReview::approve() {
    judge(tr("Approve"), "reviewed", [&](Project& project) {
        for (const Comment& reason : openReviewsOf(*list().current()))
            if (project.find(reason.file)) setValue(project, {reason.file, "/done"}, true);
    });
}

void StringReview::sendBack(const QString& reason) {
    judge(tr("Send back"), "draft", [&](Project& project) {
        if (reason.trimmed().isEmpty()) return;
        addComment(project,
                   {.about = list().current()->source.key(), .language = tag(), .comments = {}, .isReview = true},
                   Settings::author().toStdString(), reason.trimmed().toStdString());
    });
}

void StringReview::lookUpWordings() {
    if (!list().current() || !locale()) return;
    const SourceText& source = list().current()->source;
    const QString now = qs(translationIn(*locale(), source).value_or(Translation()).text);
    news_ = tr("Looking…");
    Q_EMIT changed();
    worker_.start([this, now, source, saved = document().snapshot().saved,
                   path = list().localePath()](const std::atomic<bool>& cancelled) {
        return [this, now, found = earlierWordings(*saved, path, source, cancelled)] {
            QList<WordingRow> rows;
            for (const auto& [text, commit] : found.wordings) {
                const QString date =
                    QLocale().toString(QDate::fromString(commit.date, Qt::ISODate), QLocale::ShortFormat);
                const QString origin =
                    commit.id.isEmpty() ? tr("The last save") : date + " · " + commit.author + " · " + commit.subject;
                if (qs(text) != now || !rows.isEmpty())
                    rows.append(
                        {origin + qs(text), origin, qs(text), diffRuns(now, qs(text), DiffRun::Change::Removed)});
            }
            wordings_.assign(rows);
            news_ = rows.isEmpty() ? tr("It has had no other wording.")
                                   : tr("What differs from the present wording is underlined.");
            if (!found.isInGit) news_ = tr("These translations are not kept in git, so only the last save is known.");
            Q_EMIT changed();
        };
    });
}

} // namespace befall
