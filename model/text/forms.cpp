#include "model/text/forms.h"

#include "model/project/change.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "runtime/base/names.h"

#include <span>

namespace befall {
namespace {

/// The number of selectors, if it is not among them.
std::size_t positionOf(const std::vector<Selector>& selectors, const std::string& argument, const std::string& type) {
    const auto isIt = [&](const Selector& one) { return one.argument == argument && one.type == type; };
    return static_cast<std::size_t>(std::ranges::find_if(selectors, isIt) - selectors.begin());
}

/// With `isStrict`, nothing if a case that is asked for is missing.
std::optional<std::string> sentenceOf(const Json& parts, const std::vector<Selector>& selectors, const Form& form,
                                      bool isStrict, const std::string& counted = {}) {
    const bool isInPlural = !selectors.empty() && selectors.back().type != "select";
    if (parts.is_string()) return messageWords(parts.get<std::string>(), isInPlural);
    std::string text;
    for (const Json& part : parts) {
        const std::string argument = stringIn(part, "arg");
        std::optional<std::string> piece = '{' + (argument.empty() ? counted : argument) + '}';
        if (const std::string style = stringIn(part, "style"); part.contains("style"))
            piece->insert(piece->size() - 1, ", number" + (style.empty() ? "" : ", " + style));
        if (part.contains("form")) piece->insert(piece->size() - 1, ", form, " + stringIn(part, "form"));
        if (part.is_string()) piece = sentenceOf(part, selectors, form, isStrict);
        if (part.contains("cases")) {
            const std::size_t at = positionOf(selectors, argument, stringIn(part, "type"));
            const std::string wanted = at < selectors.size() ? form.cases[at] : "other";
            const auto caseOf = [&](const std::string& name) {
                return std::ranges::find_if(part["cases"], [&](const Json& one) { return caseName(one[0]) == name; });
            };
            const bool isThere = caseOf(wanted) != part["cases"].end();
            if (!isThere && isStrict) return std::nullopt;
            piece = sentenceOf((*caseOf(isThere ? wanted : "other"))[1], selectors, form, isStrict, argument);
        }
        if (!piece) return std::nullopt;
        // An apostrophe that comes to stand before syntax must be doubled.
        const auto apostrophes = text.size() - (text.find_last_not_of('\'') + 1);
        if (apostrophes % 2 == 1 && piece->find_first_of("{'") == 0 && text.find_last_of("{}#") != text.size() - 2)
            text += '\'';
        text += *piece;
    }
    return text;
}

std::string joined(std::span<const Form> forms, std::span<const Selector> selectors) {
    if (selectors.empty()) return forms.front().text;
    const Selector& selector = selectors.front();
    const std::size_t each = forms.size() / selector.cases.size();
    std::string cases;
    std::string last;
    for (std::size_t i = 0; i < selector.cases.size(); ++i) {
        std::string text = joined(forms.subspan(i * each, each), selectors.subspan(1));
        if (text.empty() && selector.cases[i] == "other") text = last;
        if (text.empty()) continue;
        last = text;
        cases += ' ' + selector.cases[i] + " {" + beforeBrace(text) + '}';
    }
    return cases.empty() ? "" : '{' + selector.argument + ", " + selector.type + ',' + cases + '}';
}

/// The cases of a source's plural that are shown for the numbers of a translation's case.
std::vector<std::string> sourceCasesFor(const Selector& ofSource, const std::string& sourceTag, const Selector& own,
                                        const std::string& ownCase, const std::string& tag) {
    if (ofSource.type == "select") return {ownCase};
    const bool isOrdinal = ofSource.type == "selectordinal";
    const auto caseOf = [&](const Selector& selector, const std::string& language, std::size_t number) {
        const std::string exact = '=' + std::to_string(number);
        return std::ranges::count(selector.cases, exact) > 0 ? exact : pluralKeywordsOf(language, isOrdinal)[number];
    };
    constexpr std::size_t highestTried = 120;
    std::vector<std::string> cases;
    for (std::size_t number = isOrdinal ? 1 : 0; number <= highestTried; ++number)
        if (caseOf(own, tag, number) == ownCase) cases.push_back(caseOf(ofSource, sourceTag, number));
    if (cases.empty()) return {ownCase.starts_with('=') ? ownCase : "other"};
    std::vector<std::string> distinct = ofSource.cases;
    std::erase_if(distinct, [&](const std::string& name) { return std::ranges::count(cases, name) == 0; });
    return distinct;
}

} // namespace

void visitParts(const Json& parts, const std::function<void(const Json&, const Json*)>& visit, const Json* plural) {
    if (parts.is_string()) visit(parts, plural);
    if (!parts.is_array()) return;
    for (const Json& part : parts) {
        visit(part, plural);
        for (const Json& branch : listIn(part, "cases"))
            visitParts(branch[1], visit, part["type"] == "select" ? nullptr : &part);
    }
}

std::string messageWords(const std::string& words, bool isInPlural) {
    const std::string_view syntax = isInPlural ? "{}#" : "{}";
    const bool doubles = words.find_first_of(syntax) != std::string::npos || words.find("''") != std::string::npos;
    std::string text;
    bool isQuoted = false;
    for (const char letter : words) {
        const bool isSyntax = syntax.find(letter) != std::string_view::npos;
        if (letter != '\'' && assignIfChanged(isQuoted, isSyntax)) text += '\'';
        text.append(letter == '\'' && doubles ? 2 : 1, letter);
    }
    return isQuoted ? text + '\'' : text;
}

std::string messageOf(const Json& parts, bool isInPlural, bool isInCase) {
    std::string text;
    std::size_t left = parts.size();
    for (const Json& part : parts) {
        const bool meetsSyntax = --left > 0 || isInCase;
        if (part.is_string()) {
            const auto& words = part.get_ref<const std::string&>();
            const std::string spelled = messageWords(words, isInPlural);
            text += spelled + (meetsSyntax && spelled == words && words.ends_with('\'') ? "'" : "");
            continue;
        }
        const std::string type = stringIn(part, "type");
        if (type == "#") {
            text += type;
            continue;
        }
        text += '{' + stringIn(part, "arg");
        if (part.contains("form")) text += ", form, " + stringIn(part, "form");
        if (const std::string style = stringIn(part, "style"); part.contains("style"))
            text += ", number" + (style.empty() ? "" : ", " + style);
        if (!type.empty()) text += ", " + type + ',';
        if (part.contains("offset")) text += " offset:" + part["offset"].dump();
        for (const Json& one : listIn(part, "cases"))
            text += ' ' + caseName(one[0]) + " {" + messageOf(one[1], type != "select", true) + '}';
        text += '}';
    }
    return text;
}

std::string beforeBrace(const std::string& text) {
    return text.ends_with('\'') && !parseMessage("{n, plural, other {" + text + "}}") ? text + '\'' : text;
}

std::string caseName(const Json& selector) {
    return selector.is_string() ? selector.get<std::string>() : '=' + numberText(selector.get<double>());
}

const Json* findCase(const Json& cases, const Json& selector) {
    const auto found = std::ranges::find_if(cases, [&](const Json& one) { return one[0] == selector; });
    return found == cases.end() ? nullptr : &*found;
}

void gatherSelectors(const Json& parts, const std::string& tag, std::vector<Selector>& selectors) {
    visitParts(parts, [&](const Json& part, const Json* /*plural*/) {
        if (!part.contains("cases")) return;
        const Selector wanted{stringIn(part, "arg"), stringIn(part, "type"), {"other"}};
        const std::size_t at = positionOf(selectors, wanted.argument, wanted.type);
        if (at == selectors.size()) selectors.push_back(wanted);
        std::vector<std::string>& cases = selectors[at].cases;
        const auto add = [&](const std::string& name) {
            if (std::ranges::find(cases, name) == cases.end()) cases.insert(cases.end() - 1, name);
        };
        for (const Json& branch : part["cases"])
            if (wanted.type == "select" || branch[0].is_number()) add(caseName(branch[0]));
        if (wanted.type == "select") return;
        for (const PluralForm& form : pluralFormsOf(tag, wanted.type == "selectordinal"))
            if (form.isCommon || findCase(part["cases"], form.keyword)) add(form.keyword);
    });
    // Plurals go innermost, where `#` means the number.
    std::ranges::stable_partition(selectors, [](const Selector& one) { return one.type == "select"; });
}

std::optional<std::vector<Form>> splitIntoForms(const Json& parts, const std::vector<Selector>& selectors) {
    constexpr std::size_t mostForms = 18;
    bool hasOffset = false;
    visitParts(parts,
               [&](const Json& part, const Json* /*plural*/) { hasOffset = hasOffset || part.contains("offset"); });
    std::vector<Form> forms(1);
    for (const Selector& selector : selectors) {
        if (hasOffset || forms.size() * selector.cases.size() > mostForms) return std::nullopt;
        std::vector<Form> more;
        for (const Form& form : forms)
            for (const std::string& name : selector.cases) more.emplace_back(form).cases.push_back(name);
        forms = std::move(more);
    }
    // With one choice to make, a missing case shows as an empty box. With more, it shows what the player would get.
    int choices = 0;
    visitParts(parts, [&](const Json& part, const Json* /*plural*/) { choices += part.contains("cases") ? 1 : 0; });
    for (Form& form : forms) form.text = sentenceOf(parts, selectors, form, choices == 1).value_or("");
    return forms;
}

std::string joinForms(const std::vector<Form>& forms, const std::vector<Selector>& selectors) {
    return joined(forms, selectors);
}

std::vector<std::string> sourceWordingsFor(const Form& form, const std::vector<Selector>& selectors,
                                           const std::string& tag, const Json& sourceParts,
                                           const std::string& sourceTag) {
    constexpr std::size_t mostWordings = 6;
    std::vector<Selector> ofSource;
    gatherSelectors(sourceParts, sourceTag, ofSource);
    std::vector<Form> mixes(ofSource.empty() ? 0 : 1);
    for (const Selector& selector : ofSource) {
        const std::size_t own = positionOf(selectors, selector.argument, selector.type);
        const std::vector<std::string> cases =
            own < selectors.size() ? sourceCasesFor(selector, sourceTag, selectors[own], form.cases[own], tag)
                                   : selector.cases;
        std::vector<Form> more;
        for (const Form& mix : mixes)
            for (const std::string& name : cases)
                if (more.size() < mostWordings) more.emplace_back(mix).cases.push_back(name);
        mixes = std::move(more);
    }
    std::vector<std::string> wordings;
    for (const Form& mix : mixes)
        if (std::string text = sentenceOf(sourceParts, ofSource, mix, false).value_or("");
            std::ranges::count(wordings, text) == 0)
            wordings.push_back(std::move(text));
    return wordings;
}

std::string gistOf(const std::string& message) {
    const auto parts = message.find(',') == std::string::npos || message.find('{') == std::string::npos
                           ? Json()
                           : parseMessage(message).value_or(Json());
    return parts.is_array() ? sentenceOf(parts, {}, {}, false).value_or(message) : message;
}

} // namespace befall
