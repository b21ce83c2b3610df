#include "model/editor/translate/string_exchange.h"

#include "model/editor/document/phrases.h"
#include "model/exchange/exchange.h"
#include "model/translate/forms.h"

#include <QDir>

namespace befall {
namespace {

constexpr qsizetype mostNamed = 4;

QStringList notesOf(const std::vector<Finding>& problems) {
    QStringList notes;
    for (const Finding& problem : problems)
        if (notes.size() < mostNamed) notes.append(Phrases::translated(problem.message));
    if (std::ssize(problems) > mostNamed)
        notes.append(StringExchange::tr("and %1 more").arg(std::ssize(problems) - mostNamed));
    return notes;
}

} // namespace

QString StringExchange::pathFor(const QString& format, const QString& language) const {
    const QMap<QString, QString> suffixes = {{"xliff", "xlf"}, {"xliff2", "xlf"}, {"godot", "csv"}, {"unity", "csv"}};
    const QString stem = "export/" + qs(idFromWords(document().name().toStdString(), "game"));
    const QString ending = '_' + QString(language).replace('-', '_') + '.' + suffixes.value(format, format);
    // A file of that name may have come back from a translator.
    const auto isTaken = [&](const std::string& name) {
        return QFile::exists(typedPath(project(), qs(name) + ending));
    };
    return qs(freeId(stem.toStdString(), isTaken)) + ending;
}

QVariant StringExchange::exportTo(const QString& path, const QString& format, const QString& language) {
    document().catchUp();
    const auto strings = exportStringsTo(typedPath(project(), path), project(), compiled(), format.toStdString(),
                                         language.toStdString());
    if (!strings) return QVariantMap{{"error", Phrases::translated(strings.error().message)}};
    return QVariantMap{{"error", ""},
                       {"path", QDir::toNativeSeparators(typedPath(project(), path))},
                       {"notes", notesOf(strings->problems).join('\n')}};
}

void StringExchange::preview(const QString& path, const QString& language, const QString& encoding) {
    options_ = {typedPath(project(), path).toStdString(), schema().languages[0].tag, language.toStdString(),
                encoding.toStdString()};
    refresh();
}

// Also when the project changes under it, so that the plan is never of an older one.
void StringExchange::refresh() {
    if (options_.fileName.empty()) {
        worker_.cancel();
        show(ImportPlan());
        return;
    }
    worker_.start([this, options = options_, compiled = document().snapshot().compiled](const auto& /*cancelled*/) {
        const auto records = readStringsFile(qs(options.fileName), options);
        return
            [this, plan = records.and_then([&](const Records& read) { return planImport(*compiled, read, options); })] {
                show(plan);
            };
    });
    Q_EMIT changed();
}

void StringExchange::show(const Result<ImportPlan>& plan) {
    plan_ = std::make_shared<const ImportPlan>(plan.value_or(ImportPlan()));
    QStringList keys;
    for (const ImportPlan::Update& update : plan_->updates) keys.append(qs(update.language + update.key));
    rows_.assign(keys, [shown = plan_](int row) {
        const ImportPlan::Update& update = shown->updates[static_cast<std::size_t>(row)];
        return QVariantMap{{"key", qs(update.key)},
                           {"language", qs(update.language)},
                           {"state", qs(update.state)},
                           {"before", qs(gistOf(update.before)).simplified()},
                           {"after", qs(gistOf(update.after)).simplified()}};
    });
    QStringList notes = notesOf(plan_->problems);
    QStringList unmatched;
    for (const std::string& key : plan_->unmatched)
        if (unmatched.size() < mostNamed) unmatched.append(qs(key).simplified().left(40));
    if (!unmatched.isEmpty())
        notes.append(tr("No text matches: %1")
                         .arg(unmatched.join(", ") + (std::ssize(plan_->unmatched) > mostNamed ? "…" : "")));
    facts_ = {
        {"error",
         plan ? ""
              : tr("Line %1: %2").arg(QString::number(plan.error().line), Phrases::translated(plan.error().message))},
        {"code", plan ? "" : qs(plan.error().code)},
        {"unchanged", static_cast<int>(plan_->unchanged)},
        {"unmatched", static_cast<int>(plan_->unmatched.size())},
        {"notes", notes}};
    Q_EMIT changed();
}

void StringExchange::apply() {
    document().catchUp();
    worker_.finish();
    const std::shared_ptr<const ImportPlan> plan = plan_;
    options_ = {};
    document().apply(tr("Import translations"), {}, [&](Document::Draft& draft) {
        plan->applyTo(draft.project);
        if (!plan->updates.empty()) draft.focus.language = plan->updates.front().language;
    });
}

} // namespace befall
