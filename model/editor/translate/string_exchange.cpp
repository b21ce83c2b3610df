#include "model/editor/translate/string_exchange.h"

#include "model/edit/creation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/editor/forms/catalog.h"
#include "model/editor/translate/diff_runs.h"
#include "model/exchange/columns.h"
#include "model/exchange/prefill.h"
#include "model/text/locale_data.h"
#include "model/translate/strings.h"

#include <QDir>

namespace befall {
namespace {

using RowChange = ImportPlan::Change;

/// By FileUse.
const QStringList fileUses = {"translations", "memory", "glossary"};

QString keyOf(const RowChange& change) { return qs(change.language + ' ' + change.key); }

QString doubtAbout(const RowChange& change) {
    switch (change.sort) {
    case RowChange::Sort::Conflict:
        return StringExchange::tr("Conflict. The text that you do not pick is kept beside the string.");
    case RowChange::Sort::Blank: return StringExchange::tr("The file has a blank here.");
    case RowChange::Sort::SourceCopy: return StringExchange::tr("The file has only a copy of the source.");
    case RowChange::Sort::Plain: break;
    }
    return change.isBroken ? StringExchange::tr("The file’s text has a mistake.") : "";
}

ChangeRow rowOf(const RowChange& change) {
    const QString mine = qs(change.mine);
    const QString theirs = qs(change.theirs);
    // The text that loses is the one struck out.
    const QString loser = change.isTaken ? mine : theirs;
    const QString winner = change.isTaken ? theirs : mine;
    const auto side = [&](const QString& text, bool wins) {
        const bool isCompared = !mine.isEmpty() && !theirs.isEmpty();
        const auto leftOut = wins ? DiffRun::Change::Removed : DiffRun::Change::Added;
        return ChangeSide{text, isCompared ? diffRuns(loser, winner, leftOut) : QVariantList()};
    };
    return {.name = qs(change.key),
            .language = qs(change.language),
            .mine = side(mine, !change.isTaken),
            .theirs = side(theirs, change.isTaken),
            .source = qs(change.source).simplified(),
            .isOnlyComment = change.entryIfTaken == change.entryIfNot && !change.cell && !change.isOfGlossary,
            .isTaken = change.isTaken,
            .state = qs(change.isTaken ? change.state : change.myState),
            .doubt = doubtAbout(change),
            .comment = qs(change.comment),
            .isRightToLeft = isRightToLeft(change.language)};
}

QString labelOf(const TablePart& part) {
    if (part.role.empty()) return StringExchange::tr("Not read");
    if (part.role == "plural") return StringExchange::tr("Plural");
    for (const QVariant& one : StringExchange::rolesFor(part.isSheet))
        if (one.toMap()["value"] == qs(part.role)) return one.toMap()["label"].toString();
    return qs(nativeName(part.role));
}

QStringList notesOf(const std::vector<Finding>& problems) {
    constexpr qsizetype mostNamed = 4;
    QStringList notes;
    for (const Finding& problem : problems)
        if (notes.size() < mostNamed) notes.append(Wording::notice(problem.message));
    if (std::ssize(problems) > mostNamed)
        notes.append(StringExchange::tr("and %1 more").arg(std::ssize(problems) - mostNamed));
    return notes;
}

} // namespace

QString StringExchange::pathFor(const QString& format, const QString& language, bool isGlossary) const {
    const QString stem =
        "export/" + qs(idFromWords(document().name().toStdString(), "game")) + (isGlossary ? "_glossary" : "");
    const QString ending =
        '_' + QString(language).replace('-', '_') + '.' + qs(exchangeFormat(format.toStdString()).suffix);
    // A file of that name may have come back from a translator.
    const auto isTaken = [&](const std::string& name) {
        return QFile::exists(typedPath(project(), qs(name) + ending));
    };
    return qs(freeId(stem.toStdString(), isTaken)) + ending;
}

QString StringExchange::quote(const QString& language, bool onlyToDo, const QString& group) const {
    const Locale* locale = compiled().locale(language.toStdString());
    std::vector<StringRef> strings = stringsOf(compiled());
    std::erase_if(strings, [&](const StringRef& string) {
        const std::string state = stateOf(*string.source, locale ? locale->find(*string.source) : std::nullopt);
        return !string.source->counts() || (onlyToDo && (state == "translated" || state == "reviewed")) ||
               (!group.isEmpty() && !string.file->starts_with("events/" + group.toStdString() + '/'));
    });
    WordCounts words;
    for (const auto& [name, counts] : wordsByGroup(strings, locale))
        for (const auto& [state, count] : counts) words[state] += count;
    return tr("Words: %L1 new, %L2 changed, %L3 in drafts, %L4 done, and %L5 in repetitions.")
        .arg(words["missing"])
        .arg(words["outdated"])
        .arg(words["draft"])
        .arg(words["translated"] + words["reviewed"])
        .arg(words["repeated"]);
}

bool StringExchange::exists(const QString& path) const { return QFileInfo(typedPath(project(), path)).isFile(); }

ExportResult StringExchange::exportTo(const QString& path, const QString& format, const QString& language,
                                      bool onlyToDo, const QString& group) {
    ExportScope scope{.withQuestionColumn = true};
    if (onlyToDo) scope.states = {"missing", "outdated", "draft"};
    if (const auto files = eventFilesIn(project(), group.toStdString()); files && !group.isEmpty())
        scope.files.emplace(files->begin(), files->end());
    return write(path, format, language, scope);
}

ExportResult StringExchange::exportGlossaryTo(const QString& path, const QString& format, const QString& language) {
    return write(path, format, language, {.isGlossary = true});
}

ExportResult StringExchange::write(const QString& path, const QString& format, const QString& language,
                                   const ExportScope& scope) {
    document().catchUp();
    const auto strings = exportStringsTo(typedPath(project(), path), project(), compiled(), format.toStdString(),
                                         language.toStdString(), scope);
    if (!strings) return {.error = Wording::notice(strings.error().message)};
    document().noteExported();
    return {.path = QDir::toNativeSeparators(typedPath(project(), path)),
            .notes = notesOf(strings->problems).join('\n')};
}

void StringExchange::preview(const QString& path, const QString& language, const QString& encoding,
                             const QString& use) {
    const std::string fileName = typedPath(project(), path).toStdString();
    if (fileName != options_.fileName) {
        options_ = {fileName, ""};
        picks_.clear();
    }
    options_.language = language.toStdString();
    options_.encoding = encoding.toStdString();
    options_.use = fileUses.contains(use) ? std::optional(static_cast<FileUse>(fileUses.indexOf(use))) : std::nullopt;
    refresh();
}

QVariantList StringExchange::rolesFor(bool isSheet) {
    if (isSheet) return {option("read", tr("Read")), option("ignore", tr("Ignore"))};
    return {option("key", tr("Key")),
            option("source", tr("Source")),
            option("note", tr("Note"), tr("a translator’s comment")),
            option("question", tr("Question"), tr("for the designer")),
            option("ignore", tr("Ignore")),
            option("context", tr("Context"), tr("not imported")),
            option("target", tr("Translation")),
            option("language", tr("Language"), tr("of each row"))};
}

QVariantList StringExchange::optionsFor(bool isSheet) const {
    QVariantList languages = Catalog::allLanguages();
    std::ranges::stable_partition(languages, [&](const QVariant& one) {
        return compiled().locale(one.toMap()["value"].toString().toStdString()) != nullptr;
    });
    return rolesFor(isSheet) + languages;
}

void StringExchange::setRole(const QString& id, const QString& role) {
    const std::string word = role.toStdString();
    const bool isLanguage = word != "read" && std::ranges::count(columnRoles, word) == 0;
    const auto tag = isLanguage ? canonicalTag(word) : word;
    if (!tag) {
        singleton<Workspace>().fail(tr("The language was not added"),
                                    Finding::error("unknown-language", options_.fileName, tag.error()));
        return;
    }
    options_.roles[id.toStdString()] = *tag;
    refresh();
}

// Also when the project changes under it, so that the plan is never of an older one.
void StringExchange::refresh() {
    if (options_.fileName.empty()) {
        worker_.cancel();
        showParts({});
        showPlan(ImportPlan(), options_.use.value_or(FileUse::Translations));
        return;
    }
    options_ = withLanguagesOf(compiled(), options_);
    worker_.start([this, options = options_, now = document().snapshot()](const auto& /*cancelled*/) {
        // Its own folder stands for the project as it is, saved or not.
        const bool isOwn = QFileInfo(qs(options.fileName)) == QFileInfo(now.project->root);
        const auto records = isOwn ? memoryOf(*now.compiled) : readStringsFile(options);
        return [this, parts = records ? records->parts : std::vector<TablePart>(),
                use = options.use.value_or(records ? records->use : FileUse::Translations),
                plan = records.and_then(
                    [&](const Records& read) { return planImport(*now.project, *now.compiled, read, options); })] {
            showParts(parts);
            showPlan(plan, use);
        };
    });
    Q_EMIT changed();
}

void StringExchange::showParts(const std::vector<TablePart>& parts) {
    QList<SheetRow> sheets;
    for (const TablePart& part : parts) {
        if (part.isSheet || sheets.isEmpty()) sheets.append({qs(part.id)});
        sheets.back().parts.append({qs(part.id), qs(part.name), qs(part.role), labelOf(part), part.isSheet});
    }
    sheets_.assign(sheets);
}

void StringExchange::showPlan(const Result<ImportPlan>& plan, FileUse use) {
    plan_ = std::make_shared<ImportPlan>(plan.value_or(ImportPlan()));
    std::ranges::stable_partition(plan_->changes, [](const RowChange& one) { return !doubtAbout(one).isEmpty(); });
    QStringList keys;
    for (RowChange& change : plan_->changes) {
        keys.append(keyOf(change));
        if (change.isBroken && !change.mine.empty()) change.isTaken = false;
        if (const auto picked = picks_.find(keys.back()); picked != picks_.end()) change.isTaken = picked->second;
    }
    rows_.assign(keys, [shown = plan_](int row) { return rowOf(shown->changes[static_cast<std::size_t>(row)]); });

    std::erase_if(plan_->problems, [](const Finding& problem) {
        return problem.code == "conflict" || problem.code == "blank" || problem.code == "source-copy";
    });
    const auto placed = [](const Finding& problem) {
        return tr("Line %1: %2").arg(QString::number(problem.line), Wording::notice(problem.message));
    };
    notes_.refill(
        QStringList(std::ssize(plan_->questions) + std::ssize(plan_->problems) + std::ssize(plan_->unmatched)),
        [shown = plan_, placed](int row) {
            if (row < std::ssize(shown->questions)) {
                const auto& [thread, text] = shown->questions[static_cast<std::size_t>(row)];
                return tr("A comment on %1: %2").arg(qs(thread.about), qs(text).simplified());
            }
            const auto at = static_cast<std::size_t>(row) - shown->questions.size();
            const std::size_t count = shown->problems.size();
            return at < count ? placed(shown->problems[at])
                              : tr("No text matches: %1").arg(qs(shown->unmatched[at - count]).simplified());
        });
    facts_ = plan ? ImportFacts() : ImportFacts{placed(plan.error()), qs(plan.error().code)};
    facts_.use = fileUses[static_cast<qsizetype>(use)];
    facts_.questions = static_cast<int>(plan_->questions.size());
    showPicks();
}

void StringExchange::showPicks() {
    const std::size_t taken = plan_->takenCount();
    facts_.taken = static_cast<int>(taken);
    facts_.conflicts =
        static_cast<int>(std::ranges::count(plan_->changes, RowChange::Sort::Conflict, &RowChange::sort));
    facts_.unchanged = static_cast<int>(plan_->unchanged + plan_->changes.size() - taken);
    facts_.unmatched = static_cast<int>(plan_->unmatched.size());
    rows_.update();
    Q_EMIT changed();
}

void StringExchange::pick(int row, bool takesTheirs) {
    if (row < 0 || row >= rows_.count()) return;
    RowChange& change = plan_->changes[static_cast<std::size_t>(row)];
    picks_[keyOf(change)] = change.isTaken = takesTheirs;
    showPicks();
}

void StringExchange::pickInConflicts(bool takesTheirs) {
    for (RowChange& change : plan_->changes)
        if (change.sort == RowChange::Sort::Conflict) picks_[keyOf(change)] = change.isTaken = takesTheirs;
    showPicks();
}

void StringExchange::apply() {
    document().catchUp();
    worker_.finish();
    const std::shared_ptr<const ImportPlan> plan = plan_;
    options_ = {};
    document().apply(tr("Import translations"), {}, [&](Document::Draft& draft) {
        plan->applyTo(draft.project);
        if (!plan->changes.empty()) draft.focus.language = plan->changes.front().language;
    });
}

} // namespace befall
