#include "model/text/translation_checks.h"

#include "model/text/forms.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "model/text/names.h"
#include "runtime/base/names.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <set>

namespace befall {
namespace {

/// What two texts that say the same have in common.
struct TextFeatures {
    TextFeatures(std::string_view text, bool isMessage)
        : parts(isMessage && text.find('{') != std::string_view::npos ? parseMessage(std::string(text)).value_or(Json())
                                                                      : Json(text)) {
        visitParts(parts, [&](const Json& part, const Json* plural) {
            if (part.is_string())
                addWords(part.get_ref<const std::string&>(), plural != nullptr);
            else if (member(part, "type") == "select")
                for (const Json& branch : part["cases"]) selects[stringIn(part, "arg")].insert(caseName(branch[0]));
            else if (!part.contains("cases"))
                shown.insert(stringIn(part.contains("arg") || !plural ? part : *plural, "arg"));
        });
    }

    void addWords(const std::string& run, bool isInPlural) {
        static const QRegularExpression tag(R"(</?[A-Za-z][^<>]*>|\[/?[a-z_]+(?:[= ][^\[\]]*)?\])");
        static const QRegularExpression number(R"(\p{Nd}+(?:[ ,.'’\x{a0}\x{202f}\x{66c}]\p{Nd}{3}(?!\p{Nd}))*)");
        words += run + '\n';
        QString text = qs(run);
        if (run.find_first_of("<[") != std::string::npos) {
            for (const auto& match : tag.globalMatch(text)) markup.insert(match.captured().toStdString());
            text.remove(tag);
        }
        if (std::ranges::none_of(std::as_const(text), [](QChar letter) { return letter.isDigit(); })) return;
        for (const auto& match : number.globalMatch(text)) {
            std::string digits;
            for (const QChar letter : match.captured())
                if (letter.isDigit()) digits += static_cast<char>('0' + letter.digitValue());
            // "1 coin" may stand for "# coin".
            if (!isInPlural || digits.size() > 1 || digits > "2") numbers.insert(digits);
        }
    }

    Json parts;
    std::string words;
    Names shown;
    std::map<std::string, Names> selects; ///< the cases of each argument
    Names numbers;
    Names markup;
};

std::string listed(const Names& names) { return names.empty() ? "—" : join({names.begin(), names.end()}, ", "); }

Names missingForms(const Json& parts, const std::string& tag) {
    Names missing;
    visitParts(parts, [&](const Json& part, const Json* /*plural*/) {
        if (!part.contains("cases") || part["type"] == "select") return;
        const auto has = [&](const Json& name) { return findCase(part["cases"], name) != nullptr; };
        for (const PluralForm& form : pluralFormsOf(tag, part["type"] == "selectordinal"))
            if (form.isCommon && !has(form.keyword) && !std::ranges::all_of(form.samples, has))
                missing.insert(form.keyword);
    });
    return missing;
}

/// The arguments of the selects whose cases all have the same words, as they have until someone fills them in.
Names selectsWithOneWording(const Json& parts) {
    Names alike;
    Names varied;
    visitParts(parts, [&](const Json& part, const Json* /*plural*/) {
        if (member(part, "type") != "select") return;
        const Json& cases = part["cases"];
        const bool isAlike =
            cases.size() > 1 && std::ranges::all_of(cases, [&](const Json& one) { return one[1] == cases[0][1]; });
        (isAlike ? alike : varied).insert(stringIn(part, "arg"));
    });
    std::erase_if(alike, [&](const std::string& name) { return varied.contains(name); });
    return alike;
}

/// Whether these are all the values of a flag or of some enum.
bool areAllValues(Names cases, const Json& head) {
    cases.erase("other");
    const auto fits = [&](const Json& values) {
        return values.size() == cases.size() &&
               std::ranges::all_of(values, [&](const Json& value) { return cases.contains(idOf(value)); });
    };
    return fits(Json::array({"true", "false"})) || fits(listIn(member(head, "calendar"), "seasons")) ||
           std::ranges::any_of(listIn(head, "enums"), [&](const Json& one) { return fits(listIn(one, "values")); });
}

Names missingCases(const Names& wanted, Names given, const Json& head) {
    Names missing;
    std::ranges::set_difference(wanted, given, std::inserter(missing, missing.end()));
    missing.erase("other");
    // If it names all the other values, then `other` is the one that it lacks.
    given.insert(missing.begin(), missing.end());
    return missing.size() == 1 && given.size() > 2 && areAllValues(given, head) ? Names() : missing;
}

/// Words change their endings, so only the start of each must be there.
bool isUsed(const QString& wanted, const QString& text) {
    return std::ranges::any_of(wanted.split('/'), [&](const QString& one) {
        return std::ranges::all_of(one.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return text.contains(word.left(std::max<qsizetype>(3, word.size() - 3)), Qt::CaseInsensitive);
        });
    });
}

/// Without the marks that end them.
std::vector<std::string_view> sentencesOf(std::string_view words) {
    std::vector<std::string_view> sentences;
    while (!words.empty()) {
        words.remove_prefix(std::min(words.find_first_not_of(" .!?\n"), words.size()));
        const std::string_view sentence = words.substr(0, words.find_first_of(".!?\n"));
        if (!sentence.empty()) sentences.push_back(sentence.substr(0, sentence.find_last_not_of(' ') + 1));
        words.remove_prefix(sentence.size());
    }
    return sentences;
}

/// Empty if there is none. A word or two are often the same in languages of one script.
std::string_view sentenceLeftIn(std::string_view translated, const std::string& tag, std::string_view original,
                                const std::string& sourceTag) {
    const auto partOf = [](const std::string& language, int place) {
        return qs(withLikelySubtags(language)).section('-', place, place);
    };
    const std::vector<std::string_view> theirs = sentencesOf(translated);
    const std::vector<std::string_view> sources = sentencesOf(original);
    const std::set<std::string_view> known(theirs.begin(), theirs.end());
    for (const std::string_view sentence : sources) {
        if (!known.contains(sentence) || partOf(tag, 0) == partOf(sourceTag, 0)) continue;
        const bool tells =
            std::ranges::count(sentence, ' ') >= 2 || (theirs == sources && partOf(tag, 1) != partOf(sourceTag, 1));
        if (tells && std::ranges::any_of(qs(sentence), [](QChar letter) { return letter.isLetter(); })) return sentence;
    }
    return {};
}

int longestIn(const Json& parts) {
    int length = 0;
    if (parts.is_string()) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, qs(parts.get_ref<const std::string&>()));
        while (letters.toNextBoundary() >= 0) ++length;
    } else if (parts.is_array()) {
        for (const Json& part : parts) length += longestIn(part);
    } else {
        length = parts.contains("cases") ? 0 : 2;
        for (const Json& branch : listIn(parts, "cases")) length = std::max(length, longestIn(branch[1]));
    }
    return length;
}

} // namespace

std::vector<Term> termsIn(const QString& text, const File& locale) {
    std::vector<Term> terms;
    const Json& glossary = member(locale.base().json(), "glossary");
    for (auto entry = glossary.begin(); glossary.is_object() && entry != glossary.end(); ++entry) {
        const QString term = qs(entry.key());
        for (qsizetype at = -1;
             entry->is_string() && !term.isEmpty() && (at = text.indexOf(term, at + 1, Qt::CaseInsensitive)) >= 0;) {
            // A whole word, but for a short ending. Scripts without capitals may have no spaces either.
            const auto isInWord = [&](qsizetype i) {
                return i >= 0 && i < text.size() && (text[i].isLower() || text[i].isUpper());
            };
            const qsizetype end = at + term.size();
            if (isInWord(at - 1) || (isInWord(end) && isInWord(end + 1) && isInWord(end + 2))) continue;
            terms.push_back({term, qs(entry->get_ref<const std::string&>())});
            break;
        }
    }
    return terms;
}

int lengthLimitOf(const SourceText& source, const Json& head) {
    static constexpr std::array parts = {"title", "text", "label", "hint", "reason", "name"};
    const Json& limit = member(member(head, "max_length"), parts.at(static_cast<std::size_t>(source.part)));
    return limit.is_number() ? static_cast<int>(std::clamp(limit.get<double>(), 0.0, 1e6)) : 0;
}

int lengthOf(const std::string& text, bool isMessage) {
    return longestIn(isMessage ? parseMessage(text).value_or(Json(text)) : Json(text));
}

std::vector<Problem> checkTranslation(const SourceText& source, const Translation& translation, const Locale& locale,
                                      const std::string& sourceTag, const Json& head) {
    std::vector<Problem> problems;
    const auto warn = [&](const char* code, Notice message) {
        problems.push_back({Severity::Warning, code, "", std::move(message)});
    };
    if (const int limit = lengthLimitOf(source, head); limit > 0)
        if (const int length = lengthOf(std::string(translation.text), source.isMessage()); length > limit)
            warn("too-long", Notice("The translation has %1 letters, but there is room for %2.", length, limit));
    // An outdated one is to be looked at anyway, and differs for that reason.
    if (translation.isOutdated(source) || source.text.empty()) return problems;
    const auto isSpace = [](char letter) {
        return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
    };
    if (isSpace(source.text.front()) != isSpace(translation.text.front()) ||
        isSpace(source.text.back()) != isSpace(translation.text.back()))
        warn("edge-spaces", Notice("The translation and its source differ in a space at the start or the end."));

    const TextFeatures original(source.text, source.isMessage());
    TextFeatures translated(translation.text, source.isMessage());
    if (original.parts.is_null() || translated.parts.is_null()) return problems;
    for (const std::string& name : original.shown) {
        if (translated.words.find('{' + name) != std::string::npos)
            warn("swallowed-argument",
                 Notice("An apostrophe turns {%1} into plain words. Write ’, or two apostrophes.", name));
        else if (!translated.shown.contains(name) && translated.selects[name].size() < 2) // a select can inflect it
            warn("missing-argument", Notice("The source shows {%1}, but the translation does not.", name));
    }
    for (const auto& [name, cases] : original.selects)
        if (const Names missing = missingCases(cases, translated.selects[name], head); !missing.empty())
            warn("missing-case",
                 Notice("The source has words for these cases of {%1}, but the translation has none: %2.", name,
                        listed(missing)));
    for (const std::string& name : translated.selects.empty() ? Names() : selectsWithOneWording(translated.parts))
        if (!original.selects.contains(name))
            warn("same-cases", Notice("The translation varies by {%1}, but every case has the same words.", name));
    if (const Names missing = missingForms(translated.parts, locale.tag); !missing.empty())
        warn("missing-plural", Notice("The plural lacks forms that this language has: %1.", listed(missing)));
    if (original.numbers != translated.numbers)
        warn("different-numbers", Notice("The numbers differ: %1 in the source, %2 in the translation.",
                                         listed(original.numbers), listed(translated.numbers)));
    if (original.markup != translated.markup)
        warn("different-markup", Notice("The markup differs: %1 in the source, %2 in the translation.",
                                        listed(original.markup), listed(translated.markup)));
    if (const std::string left(sentenceLeftIn(translated.words, locale.tag, original.words, sourceTag)); !left.empty())
        warn("untranslated", Notice("This is still in the source language: %1.", quote(left)));
    if (!locale.file->base().json().contains("glossary")) return problems;
    for (const Term& term : termsIn(qs(original.words), *locale.file))
        if (!isUsed(term.translation, qs(translated.words)))
            warn("glossary", Notice("The glossary has %1 for %2.", quote(term.translation.toStdString()),
                                    quote(term.source.toStdString())));
    return problems;
}

} // namespace befall
