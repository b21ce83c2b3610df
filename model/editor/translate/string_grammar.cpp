#include "model/editor/translate/string_grammar.h"

#include "model/editor/forms/vocabulary.h"
#include "model/translate/strings.h"
#include "runtime/base/names.h"

#include <QRegularExpression>

namespace befall {
namespace {

QString rowKey(bool isTrait, const std::string& name) { return (isTrait ? "trait " : "form ") + qs(name); }

/// As one word, which is how a sentence has to spell it.
std::string asWord(const QString& typed) {
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    return typed.split(gaps, Qt::SkipEmptyParts).join('_').toStdString();
}

} // namespace

bool StringGrammar::describe(const StringIndex::Item& item, const File& locale) {
    terms_ = termsLike(item.source);
    Grammar grammar = item.source.isTerm() ? grammarWanted(compiled(), locale, tag(), terms_) : Grammar();
    for (const auto& [where, isTrait, name] : added_)
        if (item.source.isTerm() && where == tag() + terms_) grammar[{isTrait, name}];
    const Json& entry = locale.entry(entryKeyIn(locale, item.source));
    QList<GrammarRow> all;
    for (const auto& [which, values] : grammar) {
        const auto& [isTrait, name] = which;
        GrammarRow& row = all.emplace_back(GrammarRow{rowKey(isTrait, name), qs(name), isTrait,
                                                      qs(stringIn(member(entry, grammarTable(isTrait)), name))});
        for (const std::string& value : values) row.values.append(option(qs(value), qs(value)));
    }
    rows_.assign(all);
    return assignIfChanged(isTerm_, item.source.isTerm());
}

void StringGrammar::set(const QString& name, bool isTrait, const QString& text) {
    if (!list().current() || !locale()) return;
    added_.emplace(tag() + terms_, isTrait, name.toStdString());
    const std::string key = entryKeyIn(*locale(), list().current()->source);
    Json entry =
        withGrammar(locale()->entry(key), isTrait, name.toStdString(), isTrait ? asWord(text) : text.toStdString());
    if (member(entry, "state") == "reviewed") entry.erase("state");
    document().apply(tr("Translate"), "grammar " + qs(tag() + key) + name, [&](Document::Draft& draft) {
        draft.project.patch(list().localePath(), {{key, entry.empty() ? Json() : entry}});
    });
    refresh();
}

QString StringGrammar::add(const QString& name, bool isTrait) {
    if (const std::string word = asWord(name); !word.empty()) added_.emplace(tag() + terms_, isTrait, word);
    refresh();
    return rowKey(isTrait, asWord(name));
}

QVariantList StringGrammar::unused(bool isTrait) const {
    QVariantList options;
    for (const auto& [which, values] : locale() ? grammarOf(compiled(), *locale(), "") : Grammar())
        if (which.first == isTrait && !rows_.keys().contains(rowKey(isTrait, which.second)))
            options.append(option(qs(which.second), qs(which.second)));
    return options;
}

QVariantList StringGrammar::complete(const QString& text, int cursor) const {
    static const QRegularExpression wholeArgument(R"(\{(\w+)\}$)");
    const StringIndex::Item* item = list().current();
    const auto match = wholeArgument.match(text.left(cursor));
    if (!item || !locale() || !item->source.isMessage() || !text.left(cursor).contains('{')) return {};
    const Vocabulary vocabulary(document(), item->address());
    if (!match.hasMatch()) return vocabulary.completeText(text, cursor);
    QVariantList options;
    const auto offer = [&](const QString& words, const QString& label) {
        QVariantMap one = option(words, label);
        one["start"] = match.capturedStart();
        options.append(one);
    };
    for (const Vocabulary::Term& term : vocabulary.terms()) {
        const std::string terms = qs(underscored(term.name)) == match.captured(1) ? termsOf(schema(), term.type) : "";
        for (const auto& [which, values] : terms.empty() ? Grammar() : grammarOf(compiled(), *locale(), terms)) {
            if (which.first) continue;
            if (options.isEmpty()) offer(match.captured(), tr("As it is"));
            offer('{' + match.captured(1) + ", form, " + qs(which.second) + '}', qs(which.second));
        }
    }
    return options;
}

} // namespace befall
