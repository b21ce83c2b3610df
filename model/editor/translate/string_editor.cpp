#include "model/editor/translate/string_editor.h"

#include "model/editor/document/phrases.h"
#include "model/editor/forms/vocabulary.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "model/translate/checks.h"
#include "model/translate/strings.h"

namespace befall {
namespace {

QVariantList diffOf(const SourceText& source, const std::optional<Translation>& translation) {
    QVariantList runs;
    if (!translation || !translation->isOutdated(source)) return runs;
    const std::string before(translation->source.value_or(""));
    // The plurals' syntax would only be in the way, unless the change lies there.
    const bool showsGist = gistOf(before) != gistOf(source.text);
    for (const DiffRun& run :
         diffWords(qs(showsGist ? gistOf(before) : before), qs(showsGist ? gistOf(source.text) : source.text)))
        runs.append(QVariantMap{{"text", run.text}, {"change", static_cast<int>(run.change)}});
    return runs;
}

} // namespace

void StringEditor::takeApart(const SourceText& source, const std::string& text) {
    const std::string tag = list().language().toStdString();
    const auto parts = parseMessage(text);
    selectors_.clear();
    if (source.isMessage() && parts) {
        gatherSelectors(*parts, tag, selectors_);
        gatherSelectors(parseMessage(source.text).value_or(Json()), tag, selectors_);
    }
    std::erase_if(selectors_, [](const Selector& one) { return one.cases.size() < 2; });
    const auto forms = selectors_.empty() ? std::nullopt : splitIntoForms(parts.value_or(Json()), selectors_);
    canSplit_ = forms.has_value();
    if (!forms || isWhole_) selectors_.clear();
    forms_ = forms && !isWhole_ ? *forms : std::vector<Form>{{{}, text}};
    joined_ = text;
}

QVariantList StringEditor::boxes() const {
    QVariantList all;
    for (const Form& form : forms_) {
        QStringList cases;
        QStringList numbers;
        QVariantMap samples;
        for (std::size_t i = 0; i < selectors_.size(); ++i) {
            const Selector& selector = selectors_[i];
            cases.append(qs(form.cases[i]));
            samples[qs(selector.argument)] = cases.back().mid(cases.back().startsWith('=') ? 1 : 0);
            for (const PluralForm& plural :
                 pluralFormsOf(list().language().toStdString(), selector.type == "selectordinal")) {
                if (selector.type == "select" || plural.keyword != form.cases[i] || plural.samples.empty()) continue;
                for (const double sample : plural.samples) numbers.append(QString::number(sample, 'g', 10));
                samples[qs(selector.argument)] = numbers.back();
            }
        }
        all.append(QVariantMap{{"label", cases.join(" · ")},
                               {"numbers", numbers.join(", ")},
                               {"samples", samples},
                               {"text", qs(form.text)}});
    }
    return all;
}

/// The numbers that the source shows, and the enums and flags of those who take part.
std::vector<Selector> StringEditor::possibleSplits(const StringIndex::Item& item) const {
    std::vector<Selector> splits;
    if (isWhole_ || !item.source.isMessage() || item.address.file.empty()) return splits;
    const Vocabulary vocabulary(document(), item.address);
    for (const Vocabulary::Term& term : vocabulary.terms()) {
        const std::string name = qs(term.name).replace('.', '_').toStdString();
        const bool isShown = item.source.text.find('{' + name + '}') != std::string::npos;
        const bool isOfRole = term.name.find('.') != std::string::npos && !schema().variables.find(term.name);
        if (std::ranges::count(selectors_, name, &Selector::argument) > 0) continue;
        if (isShown && term.type.isNumeric())
            gatherSelectors(parseMessage('{' + name + ", plural, other {}}").value_or(Json()),
                            list().language().toStdString(), splits);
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

QVariantMap StringEditor::describe(const StringIndex::Item& item, const File& locale) {
    const auto translation = translationIn(locale, item.source);
    const std::string text(translation ? translation->text : "");
    if (const QString shown = item.key + list().language() + qs(item.source.text);
        std::exchange(shown_, shown) != shown) {
        ++visits_;
        isWhole_ = false;
        joined_.reset();
    }
    if (joined_ != text) takeApart(item.source, text);
    QStringList problems;
    for (const Finding* finding : list().findingsOf(item.source))
        problems.append(Phrases::translated(finding->message));
    QVariantList splits;
    for (const Selector& split : possibleSplits(item))
        splits.append(
            option(qs(split.argument), qs(split.argument), split.type == "select" ? tr("by case") : tr("by number")));
    return {{"key", qs(item.source.key())},
            {"address", item.key},
            {"source", qs(!isWhole_ && item.source.text.find("select,") == std::string::npos ? gistOf(item.source.text)
                                                                                             : item.source.text)},
            {"wholeSource", qs(item.source.text)},
            {"isMessage", item.source.isMessage()},
            {"diff", diffOf(item.source, translation)},
            {"state", qs(stateOf(item.source, translation))},
            {"boxes", boxes()},
            {"isWhole", isWhole_},
            {"canSplit", canSplit_},
            {"splits", splits},
            {"problems", problems},
            {"note",
             qs(stringIn(locale.entry(translation ? translation->key : std::string_view(item.source.key())), "note"))},
            {"length", lengthOf(text, item.source.isMessage())},
            {"limit", lengthLimitOf(item.source, project().json(headFile))},
            {"isRightToLeft", QLocale(list().language()).textDirection() == Qt::RightToLeft}};
}

void StringEditor::edit(const QString& label, const QString& mergeKey,
                        const std::function<Json(Json, const SourceText&)>& change) {
    const StringIndex::Item* item = list().current();
    const FilePtr file = locale();
    if (!item || !file) return;
    const auto translation = translationIn(*file, item->source);
    const std::string key(translation ? translation->key : std::string_view(item->source.key()));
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
