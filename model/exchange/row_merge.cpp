#include "model/exchange/row_merge.h"

#include "model/exchange/flutter.h"
#include "model/text/message.h"

namespace befall {
namespace {

using Sort = ImportPlan::Change::Sort;

bool isBlank(const std::string& text) { return qs(text).trimmed().isEmpty(); }

/// "{n}%" is the same in most languages.
bool hasLetters(const std::string& text) {
    const QString whole = qs(text);
    return std::ranges::any_of(wordsIn(text), [&](const WordsSpan& span) {
        return std::ranges::any_of(QStringView(whole).mid(span.start, span.end - span.start),
                                   [](QChar letter) { return letter.isLetter(); });
    });
}

} // namespace

RowMerge::RowMerge(Incoming theirs, const Records& file, const Locale* locale, const ArgumentNames& names,
                   bool isRestoring)
    : theirs_(std::move(theirs)), file_(file), names_(names), source_(*theirs_.string.source), locale_(locale),
      mine_(locale ? locale->find(source_) : std::nullopt), myState_(stateOf(source_, mine_)),
      theirMeaning_(meaningOf(theirs_.text)), isRestoring_(isRestoring) {
    const std::string text(mine_ ? mine_->text : "");
    myMeaning_ = meaningOf(file.isFlutter ? throughFlutter(text, source_.isMessage(), theirs_.language) : text);
    if (!theirs_.record.origin) return;
    const auto& exported = theirs_.record.origin->translations;
    base_ = exported.contains(theirs_.language) ? exported.at(theirs_.language) : RowOrigin::Translation();
    isEdited_ = base_->fingerprint != fingerprintOf(theirMeaning_);
}

/// What the translator read, with today's names; empty if the file does not tell.
std::string RowMerge::fileSource() const {
    const Record& record = theirs_.record;
    const bool tells = record.source != record.key && record.forms.empty();
    return tells ? names_.present(theirs_.string, record.source.value_or("")) : "";
}

bool RowMerge::isForPresentSource() const {
    const std::string present = meaningOf(source_.text);
    if (const auto& origin = theirs_.record.origin; origin && origin->sourceFingerprint == fingerprintOf(present))
        return true;
    const std::string read = fileSource();
    return read.empty() ? !theirs_.record.origin : meaningOf(read) == present;
}

bool RowMerge::isStateEdited() const {
    if (theirs_.state.empty() || !base_) return !theirs_.state.empty();
    std::string written = base_->state == "outdated" || base_->state == "missing" ? "draft" : base_->state;
    if (written == "reviewed" && file_.hasNoReview) written = "translated";
    return theirs_.state != written;
}

bool RowMerge::isSourceCopy() const {
    return (theirMeaning_ == meaningOf(source_.text) || theirMeaning_ == meaningOf(fileSource()) ||
            (file_.isFlutter && theirs_.text == throughFlutter(source_.text, source_.isMessage(), theirs_.language))) &&
           hasLetters(theirs_.text);
}

bool RowMerge::isConflict() const {
    if (!mine_) return false;
    if (!base_) return mine_->state == "reviewed";
    return fingerprintOf(myMeaning_) != base_->fingerprint || (myState_ == "reviewed" && base_->state != myState_);
}

bool RowMerge::judgesEarlierWording() const {
    return !isEdited_ && mine_ && myMeaning_ != theirMeaning_ && isStateEdited();
}

/// For a row that has the project's own text.
std::optional<std::string> RowMerge::newStateOfMine() const {
    if (!mine_ || !theirs_.isByKey || !isStateEdited() || theirs_.state == myState_) return std::nullopt;
    if (theirs_.state == "draft") return myState_ == "outdated" ? std::nullopt : std::optional(theirs_.state);
    if (!isForPresentSource()) return std::nullopt;
    if (theirs_.state == "translated" && myState_ == "draft" && isEdited_ && isSourceCopy()) return std::nullopt;
    const bool withdrawsReview = base_ && base_->state == "reviewed";
    if (theirs_.state == "translated" && myState_ == "reviewed" && !withdrawsReview) return std::nullopt;
    return theirs_.state;
}

void RowMerge::replaceText(ImportPlan::Change& change) const {
    std::string state = theirs_.state;
    // A format that has fewer states gives an untouched row back the one that it had.
    if (base_ && !isEdited_ && !isStateEdited()) state = base_->state == "outdated" ? "draft" : base_->state;
    std::string madeFor = source_.text;
    if (!isForPresentSource() && fileSource().empty()) state = "draft";
    if (!isForPresentSource() && !fileSource().empty()) madeFor = fileSource();
    // Tools fill the rows that nobody has translated with their source.
    const bool isCopy = isEdited_ && isSourceCopy();
    if (!theirs_.isByKey || (isCopy && !mine_ && state != "reviewed")) state = "draft";
    const bool erases = isEdited_ && isBlank(theirs_.text) && !isBlank(source_.text);
    if (isConflict()) change.sort = Sort::Conflict;
    if (mine_ && (erases || isCopy)) change.sort = erases ? Sort::Blank : Sort::SourceCopy;
    change.theirs = erases ? "" : theirs_.text;
    change.isTaken = change.sort == Sort::Plain;
    change.entryIfTaken = entryWith(change.entryIfTaken, change.theirs, madeFor, erases ? "" : state);
    if (change.sort != Sort::Plain) change.entryIfTaken = withAlternative(change.entryIfTaken, change.mine);
    if (change.sort == Sort::Conflict) change.entryIfNot = withAlternative(change.entryIfNot, change.theirs);
    change.state = erases ? "missing" : stateOf(source_, Translation{change.key, change.theirs, madeFor, state});
}

std::optional<ImportPlan::Change> RowMerge::change() const {
    ImportPlan::Change change = ImportPlan::Change::of(source_, theirs_.language, locale_);
    const Json before = change.entryIfTaken;
    change.entryIfTaken = withComment(before, theirs_.comment);
    if (change.entryIfTaken != before) change.comment = theirs_.comment;
    change.entryIfNot = change.entryIfTaken;

    // With no stamp, an empty cell is only one that nobody has filled.
    const bool saysNothing = theirs_.text.empty()
                                 ? !mine_ || !base_ || !isEdited_
                                 : !mine_ && isEdited_ && isBlank(theirs_.text) && !isBlank(source_.text);
    if (myMeaning_ != theirMeaning_ && (isEdited_ || isRestoring_) && !saysNothing) {
        replaceText(change);
        return change;
    }
    if (const auto state = myMeaning_ == theirMeaning_ ? newStateOfMine() : std::nullopt) {
        change.state = *state;
        change.entryIfTaken = entryWith(change.entryIfTaken, change.mine, source_.text, *state);
    }
    return change.entryIfTaken == before ? std::nullopt : std::optional(std::move(change));
}

} // namespace befall
