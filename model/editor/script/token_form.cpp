#include "model/editor/script/token_form.h"

#include "model/editor/document/wording.h"
#include "model/editor/forms/vocabulary.h"
#include "model/text/forms.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"

namespace befall {

QString TokenForm::message() const { return part_.is_object() ? qs(messageOf(Json::array({part_}))) : QString(); }

void TokenForm::setMessage(const QString& message) {
    part_ = Json();
    for (const Json& part : parseMessage(message.toStdString()).value_or(Json()))
        if (part.is_object()) part_ = part;
    showCases();
}

QString TokenForm::sort() const {
    if (!part_.contains("cases")) return "value";
    return member(part_, "type") == "select" ? "select" : "plural";
}

QVariantList TokenForm::argumentsFor(const QString& sort) const {
    QVariantList options;
    for (const Vocabulary vocabulary(document(), addressFrom(address_));
         const auto& term : vocabulary.textArguments()) {
        const bool isShared = schema().texts.find(term.name).has_value();
        const bool isChoice = term.type.is(Type::Base::Enum) || term.type.is(Type::Base::Bool);
        if (sort == "value" || (sort == "shared" && isShared) || (sort == "plural" && term.type.isNumeric()) ||
            (sort == "select" && isChoice))
            options.append(option(qs(term.name), isShared ? Wording::fromId(term.name) : term.label, {}, term.icon));
    }
    return options;
}

std::vector<std::pair<std::string, QString>> TokenForm::casesOf(const QString& argument) const {
    std::vector<std::pair<std::string, QString>> cases;
    for (const Vocabulary vocabulary(document(), addressFrom(address_));
         const auto& term : vocabulary.textArguments()) {
        if (qs(term.name) != argument) continue;
        if (term.type.is(Type::Base::Bool)) cases.emplace_back("true", tr("yes"));
        if (term.type.is(Type::Base::Enum))
            for (const Named& value : schema().enums[term.type.of].values)
                if (value.id != "other") cases.emplace_back(value.id, Wording::label(schema(), value));
    }
    cases.emplace_back("other", tr("otherwise"));
    return cases;
}

void TokenForm::choose(const QString& sort, const QString& argument) {
    const Json before = std::exchange(part_, {{"arg", argument.toStdString()}});
    const auto add = [&](const std::string& keyword, const std::string& words) {
        const Json* kept = findCase(listIn(before, "cases"), keyword);
        part_["cases"].push_back(kept ? *kept : Json::array({keyword, parseMessage(words).value_or("")}));
    };
    if (before.contains("style") || (sort == "plural" && before.contains("cases"))) {
        part_ = before;
        part_["arg"] = argument.toStdString();
    } else if (sort == "plural") {
        part_["type"] = "plural";
        for (const PluralForm& form : pluralFormsOf(schema().languages[0].tag, false))
            part_["cases"].push_back(Json::array({form.keyword, Json::array({{{"type", "#"}}, " "})}));
    } else if (sort == "select") {
        part_["type"] = "select";
        const auto cases = casesOf(argument);
        const std::map<std::string, std::string> pronouns = {
            {"male", "he"}, {"man", "he"}, {"female", "she"}, {"woman", "she"}, {"other", "they"}};
        const bool isOfSex =
            schema().languages[0].tag.starts_with("en") && cases.size() > 1 && pronouns.contains(cases[0].first);
        for (const auto& [keyword, label] : cases)
            add(keyword, isOfSex && pronouns.contains(keyword) ? pronouns.at(keyword) : "");
    }
    showCases();
}

void TokenForm::setWords(int position, const QString& words) {
    if (position < 0 || position >= std::ssize(listIn(part_, "cases"))) return;
    // It is read as the case of a plural, where # is the number. What does not parse is words.
    const std::string typed = beforeBrace(words.toStdString());
    const auto whole =
        parseMessage(std::string(sort() == "plural" ? "{n, plural" : "{n, select") + ", other {" + typed + "}}");
    const bool isOneCase = whole && whole->size() == 1 && listIn(whole->front(), "cases").size() == 1;
    part_["cases"][static_cast<std::size_t>(position)][1] =
        isOneCase ? whole->front()["cases"][0][1] : Json(words.toStdString());
    Q_EMIT changed();
}

QString TokenForm::labelOf(const Json& selector) const {
    if (sort() == "select") {
        const auto cases = casesOf(argument());
        const auto own = std::ranges::find(cases, caseName(selector), [](const auto& one) { return one.first; });
        return own == cases.end() ? qs(caseName(selector)) : own->second;
    }
    QStringList samples;
    for (const PluralForm& form : pluralFormsOf(schema().languages[0].tag, member(part_, "type") == "selectordinal"))
        for (const double sample : selector == form.keyword ? std::span(form.samples) : std::span<const double>())
            samples.append(QLocale().toString(sample));
    if (samples.isEmpty())
        return selector.is_number() ? tr("exactly %1").arg(typedText(selector)) : typedText(selector);
    return samples.mid(0, 3).join(", ") + (samples.size() > 1 ? "…" : "");
}

void TokenForm::showCases() {
    QList<TokenCase> cases;
    for (const Json& one : listIn(part_, "cases"))
        cases.append({qs(caseName(one[0])), labelOf(one[0]), qs(messageOf(one[1], sort() == "plural"))});
    rows_.clear(); // or a box would keep what was typed into it for another token
    rows_.assign(cases);
    Q_EMIT changed();
}

} // namespace befall
