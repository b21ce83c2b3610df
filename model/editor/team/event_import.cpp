#include "model/editor/team/event_import.h"

#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/project/disk.h"

namespace befall {

void EventImport::begin(const QString& pasted) {
    pasted_ = pasted;
    path_.clear();
    encoding_.clear();
    declined_.clear();
    takesConflicts_ = typosOnly_ = false;
    Q_EMIT asked();
}

void EventImport::setRole(const QString& heading, const QString& role) {
    std::erase_if(columns_,
                  [&](const auto& other) { return qs(other.second) == role && !mayRepeat(role.toStdString()); });
    columns_[heading.toStdString()] = role.toStdString();
    update();
}

void EventImport::toggleVariable(const QString& id) {
    if (declined_.erase(id.toStdString()) == 0) declined_.insert(id.toStdString());
    update();
}

QVariantList EventImport::roles() const {
    QVariantList options = {
        option("ignore", tr("Leave it out"), {}, "circle-slash"),
        option("new", tr("Changes a new variable"), {}, "plus"),
        option("choice", tr("A choice"), tr("its label"), "corner-down-right"),
        option("choice effects", tr("A choice’s effects"), tr("of the one to the left"), "corner-down-right")};
    for (const FieldSpec* field : cellFields()) {
        const std::string key(field->key);
        options.append(
            option(qs(key), Wording::fromId(*field->label.text != '\0' ? Wording::fieldName(key).toStdString() : key)));
    }
    options += {option("group", tr("Group")), option("sort", tr("Event, choice or outcome")),
                option("path", tr("Path")), option("stamp", tr("Stamp"))};
    for (Index slot = firstDeclaredSlot; slot < schema().variables.size(); ++slot) {
        const Variable& variable = schema().variables[slot];
        options.append(option(qs(variableRole) + qs(variable.id),
                              tr("Changes %1").arg(Wording::label(schema(), variable)), {},
                              Wording::iconOf(project(), variable)));
    }
    return options;
}

void EventImport::refresh() {
    if (path_.trimmed().isEmpty() && pasted_.isEmpty()) {
        reader_.cancel();
        show(std::make_shared<const SheetImport>(), std::make_shared<const Differences>());
        return;
    }
    const SheetOptions options{path_.toStdString(), columns_, true, takesConflicts_, typosOnly_, declined_};
    reader_.start([this, options, path = typedPath(project(), path_), pasted = pasted_.toStdString(),
                   encoding = encoding_.toStdString(), now = document().snapshot()](const auto& /*cancelled*/) {
        const auto compiled = compile(*now.project, now.compiled.get());
        const auto sheets = (path.isEmpty() ? pasted : readBytes(path)).and_then([&](const std::string& bytes) {
            return readEventSheets(bytes, options.fileName, encoding, *compiled->schema, options.columns);
        });
        const auto done = std::make_shared<const SheetImport>(
            sheets ? importEventSheets(*now.project, *compiled, *sheets, options)
                   : SheetImport{.project = *now.project, .problems = {sheets.error()}});
        return
            [this, done, found = std::make_shared<const Differences>(differencesBetween(*now.project, done->project))] {
                show(done, found);
            };
    });
    if (!reader_.finishWithin(document().patience())) Q_EMIT changed();
}

void EventImport::show(const std::shared_ptr<const SheetImport>& done,
                       const std::shared_ptr<const Differences>& differences) {
    done_ = done;
    facts_ = {.conflicts = static_cast<int>(done->conflicts.size())};
    QStringList notes;
    for (const Finding& problem : done->problems) {
        const QString words = Wording::notice(problem.message);
        if (problem.severity == Severity::Warning)
            notes.append(words);
        else
            facts_.error = problem.line > 1 ? tr("Line %1: %2").arg(problem.line).arg(words) : words;
        facts_.needsEncoding = facts_.needsEncoding || problem.code == "encoding";
    }
    if (!done->columns.empty())
        facts_.summary = tr("Rows to add: %1 · to update: %2 · unchanged: %3")
                             .arg(done->added)
                             .arg(done->updated)
                             .arg(done->unchanged);
    if (done->drafts > 0) facts_.summary += " · " + tr("drafts to correct: %1").arg(done->drafts);
    for (const EventColumn& column : done->columns) facts_.columns.append({qs(column.heading), qs(column.role)});
    for (const LabelledCode::NewName& name : done->newNames)
        facts_.newNames.append({qs(name.id), qs(name.label), !declined_.contains(name.id)});
    facts_.changesTranslated =
        !compiled().locales.empty() &&
        std::ranges::any_of(differences->all, [](const Difference& one) { return one.spec && one.spec->isText(); });
    notes_.refill(notes, [notes](int row) { return notes[row]; });
    showDifferences(rows_, differences, {done, &done->project}, document().snapshot().compiled);
    Q_EMIT changed();
}

void EventImport::apply() {
    reader_.finish();
    const std::shared_ptr<const SheetImport> done = done_;
    if (!done || rows_.count() == 0) return;
    const Address first = addressFrom(rows_.at(0).value<DifferenceRow>().address);
    begin({});
    document().apply(tr("Import events"), {}, [&](Document::Draft& draft) {
        draft.project = done->project;
        if (first.file.starts_with("events/")) draft.focus.turnTo(first);
    });
    Q_EMIT singleton<Workspace>().done(
        tr("Rows added: %1 · updated: %2. Ctrl+Z undoes that.").arg(done->added).arg(done->updated));
}

} // namespace befall
