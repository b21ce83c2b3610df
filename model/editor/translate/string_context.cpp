#include "model/editor/translate/string_context.h"

#include "model/editor/document/wording.h"
#include "model/text/forms.h"
#include "model/text/translation_checks.h"
#include "model/translate/string_notes.h"

namespace befall {

void StringContext::setReference(const QString& tag) {
    setInput(reference_, tag);
    Q_EMIT referenceChanged();
}

/// The conditions on the way to it, and its own effects.
QList<Chip> StringContext::chipsOf(const Address& owner, bool withEffects) const {
    QList<Chip> chips = owner.pointer.empty() ? QList<Chip>() : chipsOf(owner.parent().parent(), false);
    const Json& node = valueAt(project(), owner);
    for (const Json& role : listIn(node, "cast")) chips.append(Chip{qs(idOf(role)), "choice", "user"});
    for (const Json& condition : listIn(node, "when"))
        chips.append(Wording::conditionChip(document(), typedText(condition).toStdString()));
    for (const Json& effect : listIn(node, "effects"))
        if (withEffects) chips.append(Wording::effectChip(document(), effect));
    return chips;
}

QList<SimilarRow> StringContext::similarTo(const StringIndex::Item& item, const File& locale) const {
    constexpr std::size_t mostShown = 3;
    constexpr int mostLookedUp = 2000; // where thousands of texts are alike, the first of them will do
    int least = 50;
    int lookedUp = 0;
    std::multimap<int, std::pair<const SourceText*, std::string_view>, std::greater<>> best;
    for (const auto& chapter : list().index().chapters()) {
        for (const StringIndex::Item& other : chapter->items) {
            const int likeness =
                std::min(likenessOf(item.words, other.words), other.source.text == item.source.text ? 100 : 99);
            if (likeness <= least || &other == &item || ++lookedUp > mostLookedUp) continue;
            const auto translation = translationIn(locale, other.source);
            if (!translation || translation->isOutdated(other.source)) continue;
            const std::string_view text = translation->text;
            if (std::ranges::any_of(best, [&](const auto& known) { return known.second.second == text; })) continue;
            best.emplace(likeness, std::pair(&other.source, text));
            if (best.size() > mostShown) best.erase(std::prev(best.end()));
            if (best.size() == mostShown) least = best.rbegin()->first;
        }
    }
    QList<SimilarRow> similar;
    for (const auto& [likeness, found] : best)
        similar.append({.likeness = likeness,
                        .source = qs(gistOf(found.first->text)),
                        .gist = withDirection(qs(gistOf(std::string(found.second))), tag()),
                        .text = qs(found.second)});
    return similar;
}

bool StringContext::describe(const StringIndex::Item& item, const File& locale) {
    if (const QString asked = item.key + list().language(); assignIfChanged(comparedFor_, asked))
        similar_ = similarTo(item, locale);
    QList<Chip> terms;
    for (const Term& term : termsIn(qs(gistOf(item.source.text)), locale))
        terms.append(Chip{term.source + " → " + term.translation, "plain"});
    QString reference;
    for (const auto& other : compiled().locales)
        if (const auto translation = qs(other->tag) == reference_ ? other->find(item.source) : std::nullopt)
            reference = withDirection(qs(gistOf(std::string(translation->text))), reference_.toStdString());
    const Address owner{item.address().file, item.source.owner};
    return assignIfChanged(
        facts_, ContextFacts{.place = item.address().file.empty() ? "" : Wording::place(document(), item.address()),
                             .chips = item.source.isMessage() ? chipsOf(owner, true) : QList<Chip>(),
                             .note = qs(item.source.key().starts_with("name:")
                                            ? NameBearers(*compiled().rules).describe(item.source.text)
                                            : stringIn(valueAt(project(), owner), "note")),
                             .reference = reference,
                             .terms = terms,
                             .similar = similar_});
}

QVariantList StringContext::glossary() const {
    QVariantList options;
    const FilePtr file = locale();
    if (!file) return options;
    const Json& terms = member(file->base().json(), "glossary");
    for (auto term = terms.begin(); terms.is_object() && term != terms.end(); ++term)
        options.append(option(qs(term.key()), qs(term.key()), typedText(*term)));
    return options;
}

void StringContext::setTerm(const QString& term, const QString& translation) {
    const FilePtr file = locale();
    if (!file || term.trimmed().isEmpty()) return;
    document().apply(tr("Change glossary"), {}, [&](Document::Draft& draft) {
        setGlossaryTerms(draft.project, list().localePath(),
                         {{term.trimmed().toStdString(), translation.trimmed().toStdString()}});
    });
}

} // namespace befall
