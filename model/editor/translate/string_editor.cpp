#include "model/editor/translate/string_editor.h"

#include "model/editor/document/wording.h"
#include "model/editor/forms/vocabulary.h"
#include "model/editor/translate/diff_runs.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "model/text/translation_checks.h"
#include "model/translate/strings.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

QVariantList diffOf(const SourceText& source, const std::optional<Translation>& translation) {
    if (!translation || !translation->isOutdated(source)) return {};
    const std::string before(translation->source.value_or(""));
    // The plurals' syntax would only be in the way, unless the change lies there.
    const bool showsGist = gistOf(before) != gistOf(source.text);
    return diffRuns(qs(showsGist ? gistOf(before) : before), qs(showsGist ? gistOf(source.text) : source.text));
}

QList<ChangeSide> alternativesIn(const Json& entry) {
    QList<ChangeSide> all;
    for (const Json& other : listIn(entry, "alternatives"))
        if (const QString text = typedText(other); other.is_string())
            all.append({.text = text, .runs = diffRuns(qs(stringIn(entry, "text")), text, DiffRun::Change::Removed)});
    return all;
}

} // namespace

void StringEditor::takeApart(const StringIndex::Item& item, const std::string& text) {
    const SourceText& source = item.source;
    const auto parts = parseMessage(text);
    selectors_.clear();
    if (source.isMessage() && parts) {
        gatherSelectors(*parts, tag(), selectors_);
        gatherSelectors(parseMessage(source.text).value_or(Json()), tag(), selectors_);
    }
    std::erase_if(selectors_, [](const Selector& one) { return one.cases.size() < 2; });
    auto forms = selectors_.empty() ? std::nullopt : splitIntoForms(parts.value_or(Json()), selectors_);
    // Only one box was filled in. The empty ones are not stored, and come back.
    if (forms && selectors_.size() == 1 &&
        std::ranges::count(*forms, forms->back().text, &Form::text) == std::ssize(*forms)) {
        std::vector<Selector> stored = std::exchange(selectors_, {});
        for (const Selector& split : possibleSplits(item))
            if (const auto all = split.argument == stored[0].argument && split.type == stored[0].type &&
                                         split.cases.size() > stored[0].cases.size()
                                     ? splitIntoForms(parts.value_or(Json()), {split})
                                     : std::nullopt) {
                forms = all;
                stored = {split};
            }
        selectors_ = std::move(stored);
    }
    canSplit_ = forms.has_value();
    if (!forms || isWhole_) selectors_.clear();
    forms_ = forms && !isWhole_ ? *forms : std::vector<Form>{{{}, text}};
    joined_ = text;
}

QList<FormBoxRow> StringEditor::boxes(const SourceText& source) const {
    const std::string& sourceTag = schema().languages[0].tag;
    const Json sourceParts = source.isMessage() && !isWhole_ ? parseMessage(source.text).value_or(Json()) : Json();
    const auto wordingsFor = [&](const Form& form) {
        QStringList wordings;
        for (const std::string& one : sourceWordingsFor(form, selectors_, tag(), sourceParts, sourceTag))
            wordings.append(qs(one));
        return wordings;
    };
    QStringList everyWording;
    for (const Form& form : forms_) everyWording += wordingsFor(form);
    QList<FormBoxRow> all;
    for (const Form& form : forms_) {
        QStringList cases;
        QStringList numbers;
        QVariantMap samples;
        for (std::size_t i = 0; i < selectors_.size(); ++i) {
            const Selector& selector = selectors_[i];
            cases.append(qs(form.cases[i]));
            samples[qs(selector.argument)] = cases.back().mid(cases.back().startsWith('=') ? 1 : 0);
            for (const PluralForm& plural : pluralFormsOf(tag(), selector.type == "selectordinal")) {
                if (selector.type == "select" || plural.keyword != form.cases[i] || plural.samples.empty()) continue;
                for (const double sample : plural.samples) numbers.append(QString::number(sample, 'g', 10));
                samples[qs(selector.argument)] = numbers.back();
            }
        }
        QStringList wordings = wordingsFor(form);
        for (QString& wording : wordings) wording = aroundDifference(wording, everyWording);
        all.append({.label = cases.join(" · "),
                    .numbers = numbers.join(", "),
                    .samples = samples,
                    .source = withDirection(wordings.join('\n'), sourceTag),
                    .text = qs(form.text)});
    }
    return all;
}

/// The numbers that the source shows, and the enums and flags of those who take part.
std::vector<Selector> StringEditor::possibleSplits(const StringIndex::Item& item) const {
    std::vector<Selector> splits;
    if (isWhole_ || !item.source.isMessage() || item.address().file.empty()) return splits;
    const Vocabulary vocabulary(document(), item.address());
    for (const Vocabulary::Term& term : vocabulary.terms()) {
        const std::string name = underscored(term.name);
        const bool isShown = item.source.text.find('{' + name + '}') != std::string::npos;
        const bool isOfRole = term.name.find('.') != std::string::npos && !schema().variables.find(term.name);
        if (std::ranges::count(selectors_, name, &Selector::argument) > 0) continue;
        if (isShown && term.type.isNumeric())
            gatherSelectors(parseMessage('{' + name + ", plural, other {}}").value_or(Json()), tag(), splits);
        const bool isOwn = isShown && !term.type.is(Type::Base::Set);
        const std::string terms = isOwn && locale() ? termsOf(schema(), term.type) : "";
        for (const auto& [which, values] : terms.empty() ? Grammar() : grammarOf(compiled(), *locale(), terms)) {
            Selector byTrait{name + '_' + which.second, "select", {values.begin(), values.end()}};
            std::erase(byTrait.cases, "other");
            byTrait.cases.emplace_back("other");
            if (which.first && std::ranges::count(selectors_, byTrait.argument, &Selector::argument) == 0)
                splits.push_back(std::move(byTrait));
        }
        const bool hasCases = term.type.is(Type::Base::Enum) || term.type.is(Type::Base::Bool);
        if (!hasCases || (!isShown && !isOfRole)) continue;
        splits.push_back({name, "select",
                          term.type.is(Type::Base::Bool) ? std::vector<std::string>{"true", "false"}
                                                         : schema().enums[term.type.of].values.ids()});
        std::erase(splits.back().cases, "other");
        splits.back().cases.emplace_back("other");
    }
    return splits;
}

QList<StringProblem> StringEditor::problemsOf(const SourceText& source, const File& locale) const {
    QList<StringProblem> problems;
    const auto add = [&](const Finding& finding, const std::string& reason) {
        problems.append({Wording::notice(finding.message), addressText({finding.file, finding.pointer}),
                         qs(finding.code), qs(reason)});
    };
    for (const Finding* finding : list().findingsOf(source)) add(*finding, "");
    const std::string key = entryKeyIn(locale, source);
    const Json& reasons = member(locale.entry(key), "dismissed");
    for (const Finding& finding : reasons.is_null() ? std::span<const Finding>() : compiled().dismissed)
        if (finding.file == list().localePath() && entryKeyOf(finding.pointer) == key)
            add(finding, stringIn(reasons, finding.code));
    return problems;
}

bool StringEditor::describe(const StringIndex::Item& item, const File& locale) {
    const auto translation = translationIn(locale, item.source);
    const std::string text(translation ? translation->text : "");
    if (const QString shown = item.key + list().language() + qs(item.source.text); assignIfChanged(shown_, shown)) {
        ++visits_;
        isWhole_ = false;
        joined_.reset();
    }
    if (joined_ != text) takeApart(item, text);
    const QList<StringProblem> problems = problemsOf(item.source, locale);
    const std::string state = stateOf(item.source, translation);
    QVariantList splits;
    for (const Selector& split : possibleSplits(item))
        splits.append(option(qs(split.argument), qs(split.argument),
                             split.type == "select" ? tr("by its value") : tr("by number")));
    const Json& entry = locale.entry(entryKeyIn(locale, item.source));
    const StringFacts facts{
        .key = qs(item.source.key()),
        .address = item.key,
        .source = qs(!isWhole_ && item.source.text.find("select,") == std::string::npos ? gistOf(item.source.text)
                                                                                        : item.source.text),
        .wholeSource = qs(item.source.text),
        .isMessage = item.source.isMessage(),
        .diff = diffOf(item.source, translation),
        .state = qs(state == "translated" && !list().findingsOf(item.source).empty() ? "check" : state),
        .boxes = boxes(item.source),
        .isWhole = isWhole_,
        .canSplit = canSplit_,
        .splits = splits,
        .problems = problems,
        .note = qs(stringIn(entry, "note")),
        .alternatives = alternativesIn(entry),
        .length = lengthOf(text, item.source.isMessage()),
        .limit = lengthLimitOf(item.source, project().json(headFile)),
        .isRightToLeft = isRightToLeft(tag())};
    return assignIfChanged(facts_, facts);
}

void StringEditor::edit(const QString& label, const QString& mergeKey,
                        const std::function<Json(Json, const SourceText&)>& change) {
    const StringIndex::Item* item = list().current();
    const FilePtr file = locale();
    if (!item || !file) return;
    const std::string key = entryKeyIn(*file, item->source);
    const Json entry = change(file->entry(key), item->source);
    document().apply(label, mergeKey.isEmpty() ? mergeKey : mergeKey + QString::number(visits_),
                     [&](Document::Draft& draft) { draft.project.patch(list().localePath(), {{key, entry}}); });
    refresh();
}

void StringEditor::type(int box, const QString& text) {
    if (box < 0 || box >= std::ssize(forms_)) return;
    forms_[static_cast<std::size_t>(box)].text = text.toStdString();
    const std::string whole = joinForms(forms_, selectors_);
    joined_ = whole;
    edit(tr("Translate"), "translate", [&](const Json& entry, const SourceText& source) {
        // An outdated one stays so until it is marked done, or the difference would vanish at the first letter.
        const bool keepsSource =
            !whole.empty() && member(entry, "source").is_string() && !stringIn(entry, "text").empty();
        return entryWith(entry, whole, keepsSource ? stringIn(entry, "source") : source.text,
                         stringIn(entry, "state") == "draft" ? "draft" : "");
    });
}

void StringEditor::mark(const QString& state) {
    edit(tr("Mark translation"), {}, [&](const Json& entry, const SourceText& source) {
        const bool staysReviewed =
            state == "translated" && stringIn(entry, "state") == "reviewed" && stringIn(entry, "source") == source.text;
        return stringIn(entry, "text").empty() || staysReviewed
                   ? entry
                   : entryWith(entry, stringIn(entry, "text"), source.text, state.toStdString());
    });
}

void StringEditor::take(const QString& message) {
    edit(tr("Translate"), {}, [&](const Json& entry, const SourceText& source) {
        return entryWith(entry, message.toStdString(), source.text, "draft");
    });
}

void StringEditor::setNote(const QString& note) {
    edit(tr("Change note"), "note", [&](Json entry, const SourceText& /*source*/) {
        if (!entry.is_object()) entry = Json::object();
        entry["note"] = note.toStdString();
        if (note.isEmpty()) entry.erase("note");
        return entry.empty() ? Json() : entry;
    });
}

void StringEditor::useAlternative(const QString& text) {
    edit(tr("Translate"), {}, [&](const Json& entry, const SourceText& source) {
        // It may have been made for an earlier source too, so an outdated string stays so.
        const std::string madeFor = entry.contains("source") ? stringIn(entry, "source") : source.text;
        return withAlternative(entryWith(entry, text.toStdString(), madeFor, ""), stringIn(entry, "text"));
    });
}

void StringEditor::dismissAlternative(const QString& text) {
    edit(tr("Translate"), {}, [&](const Json& entry, const SourceText& /*source*/) {
        return withoutAlternative(entry, text.toStdString());
    });
}

void StringEditor::bringBack(const QString& code) {
    edit(tr("Bring a warning back"), {}, [&](Json entry, const SourceText& /*source*/) {
        if (member(entry, "dismissed").is_object() && entry["dismissed"].erase(code.toStdString()) > 0 &&
            entry["dismissed"].empty())
            entry.erase("dismissed");
        return entry;
    });
}

void StringEditor::showWhole(bool whole) {
    isWhole_ = whole;
    joined_.reset();
    refresh();
}

void StringEditor::splitBy(const QString& argument) {
    const StringIndex::Item* item = list().current();
    for (const Selector& split : item ? possibleSplits(*item) : std::vector<Selector>()) {
        std::vector<Selector> more = selectors_;
        more.insert(split.type == "select" ? more.begin() : more.end(), split);
        const auto parts = parseMessage(joined_.value_or(""));
        const auto forms = qs(split.argument) == argument && parts ? splitIntoForms(*parts, more) : std::nullopt;
        if (!forms) continue;
        selectors_ = std::move(more);
        forms_ = *forms;
        canSplit_ = true;
        type(0, qs(forms_.front().text));
        return;
    }
}

} // namespace befall
