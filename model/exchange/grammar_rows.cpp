#include "model/exchange/grammar_rows.h"

#include "model/translate/context_words.h"
#include "runtime/base/names.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::string textOfCell(const Locale* locale, const SourceText& term, const GrammarCell& cell) {
    if (!locale) return {};
    return stringIn(member(locale->file->entry(entryKeyIn(*locale->file, term)), grammarTable(cell.isTrait)),
                    cell.name);
}

std::string contextOfCell(const GrammarCell& cell, const std::set<std::string>& values) {
    const std::string start = partNames.back() + std::string("\n");
    if (!cell.isTrait)
        return start + "Give only this form of its translation. Sentences show it by {argument, form, " + cell.name +
               '}';
    return start + "Give this trait of its translation as one word" +
           (values.empty() ? "" : ", such as " + join({values.begin(), values.end()}, ", ")) +
           ". Sentences agree with it by {argument_" + cell.name + ", select, …}";
}

} // namespace

std::vector<Row> GrammarRows::of(const SourceText& term) {
    if (!term.isTerm()) return {};
    const auto [wanted, isNew] = wanted_.try_emplace(termsLike(term));
    for (const std::string& language : isNew ? languages_ : std::vector<std::string>())
        if (const Locale* locale = compiled_.locale(language))
            wanted->second.merge(grammarWanted(compiled_, *locale->file, language, wanted->first));
    std::vector<Row> rows;
    for (const auto& [which, values] : wanted->second) {
        const GrammarCell cell{which.first, which.second};
        // A source of its own, or a tool would fill in the term's translation as a repetition.
        Row row{term.key() + '#' + grammarTable(cell.isTrait) + '.' + cell.name, term.text + " [" + cell.name + ']',
                contextOfCell(cell, values), "", false};
        RowOrigin origin{fingerprintOf(row.source)};
        for (const std::string& language : languages_) {
            const std::string text = textOfCell(compiled_.locale(language), term, cell);
            const std::string state = text.empty() ? "missing" : "translated";
            row.translations.push_back({text, state});
            origin.translations[language] = {fingerprintOf(text), state};
        }
        row.stamp = stampOf(origin);
        rows.push_back(std::move(row));
    }
    return rows;
}

std::optional<std::pair<std::string, GrammarCell>> termAndCellOf(const std::string& key) {
    static const QRegularExpression parts(R"(^(.+)#(forms|traits)\.([^#]+)$)");
    const QRegularExpressionMatch match =
        key.find('#') == std::string::npos ? QRegularExpressionMatch() : parts.match(qs(key));
    if (!match.hasMatch()) return std::nullopt;
    return std::pair(match.captured(1).toStdString(),
                     GrammarCell{match.captured(2) == "traits", match.captured(3).toStdString()});
}

std::optional<ImportPlan::Change> grammarChange(const Record& record, const SourceText& term, const GrammarCell& cell,
                                                const std::string& language, const Locale* locale, bool isRestoring) {
    using Sort = ImportPlan::Change::Sort;
    ImportPlan::Change change = ImportPlan::Change::of(term, language, locale);
    change.key = record.key;
    change.cell = cell;
    change.mine = textOfCell(locale, term, cell);
    change.theirs = qs(record.text).trimmed().toStdString();
    const auto exported = (record.origin ? *record.origin : RowOrigin()).translations;
    const std::string base = exported.contains(language) ? exported.at(language).fingerprint : "";
    if (change.theirs == change.mine || (fingerprintOf(record.text) == base && !isRestoring) ||
        (change.theirs.empty() && base.empty()))
        return std::nullopt;
    if (!change.mine.empty() && (record.origin ? fingerprintOf(change.mine) != base : change.myState == "reviewed"))
        change.sort = Sort::Conflict;
    if (change.theirs.empty()) change.sort = Sort::Blank;
    if (change.theirs == term.text + " [" + cell.name + ']') change.sort = Sort::SourceCopy;
    change.isTaken = change.sort == Sort::Plain;
    change.state = change.theirs.empty() ? "missing" : "translated";
    return change;
}

} // namespace befall
