#include "model/exchange/numbered_plural.h"

#include "model/text/forms.h"
#include "model/text/locale_data.h"

#include <QRegularExpression>
#include <charconv>
#include <set>

namespace befall {
namespace {

/// Evaluates the C expression of a PO file's `Plural-Forms` for `n`.
class FormulaReader {
public:
    FormulaReader(std::string_view text, std::uint64_t n) : rest_(text), n_(n) {}

    /// Nothing if it is malformed.
    std::optional<std::uint64_t> whole() {
        const std::uint64_t value = choice(0);
        return !failed_ && (accept(";") || rest_.empty()) ? std::optional(value) : std::nullopt;
    }

private:
    bool accept(std::string_view word) {
        while (rest_.starts_with(' ') || rest_.starts_with('\t')) rest_.remove_prefix(1);
        if (failed_ || !rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    std::uint64_t choice(int depth) {
        failed_ = failed_ || depth > limits::nesting;
        const std::uint64_t condition = binary(0, depth);
        if (!accept("?")) return condition;
        const std::uint64_t yes = choice(depth + 1);
        failed_ = !accept(":");
        const std::uint64_t no = choice(depth + 1);
        return condition != 0 ? yes : no;
    }

    static std::uint64_t apply(std::string_view sign, std::uint64_t a, std::uint64_t b) {
        if (sign == "+" || sign == "-") return sign == "+" ? a + b : a - b;
        if (sign == "*") return a * b;
        if (sign == "/") return b == 0 ? 0 : a / b;
        if (sign == "%") return b == 0 ? 0 : a % b;
        bool holds = (a < b && sign[0] == '<') || (a > b && sign[0] == '>') || (a == b && sign.ends_with('='));
        if (sign == "!=") holds = a != b;
        if (sign == "||") holds = a != 0 || b != 0;
        if (sign == "&&") holds = a != 0 && b != 0;
        return holds ? 1 : 0;
    }

    std::uint64_t binary(std::size_t level, int depth) {
        static const std::vector<std::vector<std::string_view>> levels = {
            {"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}};
        if (level == levels.size()) return atom(depth);
        std::uint64_t value = binary(level + 1, depth);
        for (auto sign = levels[level].begin(); sign != levels[level].end(); ++sign) {
            while (accept(*sign)) {
                value = apply(*sign, value, binary(level + 1, depth));
                sign = levels[level].begin();
            }
        }
        return value;
    }

    std::uint64_t atom(int depth) {
        failed_ = failed_ || depth > limits::nesting;
        if (accept("!")) return atom(depth + 1) == 0 ? 1 : 0;
        if (accept("n")) return n_;
        std::uint64_t value = 0;
        if (accept("(")) {
            value = choice(depth + 1);
            failed_ = !accept(")");
            return value;
        }
        const auto read = std::from_chars(std::to_address(rest_.begin()), std::to_address(rest_.end()), value);
        failed_ = failed_ || read.ec != std::errc();
        rest_.remove_prefix(static_cast<std::size_t>(read.ptr - std::to_address(rest_.begin())));
        return value;
    }

    std::string_view rest_;
    std::uint64_t n_;
    bool failed_ = false;
};

} // namespace

std::string countedWords(const std::string& form, const std::string& argument) {
    static const QRegularExpression placeholder(
        R"(%%|%(?:\d\$|\(\w+\))?'?l{0,2}[diu]|\{(?:n|num|count|0)?\}|(\{[a-z_][a-z0-9_]*\}))");
    const QString text = QString::fromStdString(form);
    std::string message;
    QString words;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        words += text.mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.captured() == "%%") {
            words += '%';
            continue;
        }
        message += beforeBrace(messageWords(words.toStdString(), true));
        message += match.hasCaptured(1) ? match.captured(1).toStdString() : '{' + argument + '}';
        words.clear();
    }
    return message + messageWords((words + text.mid(copied)).toStdString(), true);
}

PluralNumbering::PluralNumbering(const std::string& header, std::string tag, std::size_t formCount)
    : tag_(std::move(tag)) {
    constexpr qsizetype longestFormula = 2000;
    static const QRegularExpression formulaPart(R"(\bplural\s*=\s*(?!EXPRESSION)(\S.*))");
    const QString written = formulaPart.match(QString::fromStdString(header)).captured(1);
    if (written.size() > longestFormula) return;
    std::vector<std::string> usualOrder;
    for (const PluralForm& form : pluralFormsOf(tag_, false))
        if (form.isCommon || usualOrder.size() < formCount) usualOrder.push_back(form.keyword);
    const bool isInUsualOrder = written.isEmpty() && usualOrder.size() == formCount;
    const std::string formula = written.isEmpty() ? "n != 1" : written.toStdString();
    for (const std::string& keyword : pluralKeywordsOf(tag_)) {
        const auto form = isInUsualOrder
                              ? static_cast<std::uint64_t>(std::ranges::find(usualOrder, keyword) - usualOrder.begin())
                              : FormulaReader(formula, formOfNumber_.size()).whole();
        if (!form) return;
        formOfNumber_.push_back(*form);
    }
}

/// The form that most numbers of this keyword take; of equals, that of the higher numbers.
std::optional<std::size_t> PluralNumbering::usualFormOf(const std::string& keyword) const {
    const std::vector<std::string>& keywords = pluralKeywordsOf(tag_);
    std::map<std::size_t, int> counts;
    std::optional<std::size_t> usual;
    for (std::size_t number = 0; number < formOfNumber_.size(); ++number) {
        if (keywords[number] != keyword) continue;
        const int count = ++counts[formOfNumber_[number]];
        if (!usual || count >= counts[*usual]) usual = formOfNumber_[number];
    }
    return usual;
}

PluralNumbering::Message PluralNumbering::messageOf(const std::vector<std::string>& forms,
                                                    const std::string& argument) const {
    constexpr std::size_t mostExactCases = 6;
    const auto formAt = [&](std::size_t index) { return index < forms.size() ? forms[index] : std::string(); };
    std::set<std::string> unshown(forms.begin(), forms.end());
    unshown.erase("");
    for (const std::size_t index : std::set(formOfNumber_.begin(), formOfNumber_.end())) unshown.erase(formAt(index));

    std::map<std::string, std::string> byKeyword;
    for (const PluralForm& form : pluralFormsOf(tag_, false)) {
        const auto usual = usualFormOf(form.keyword);
        // A form that no whole number reaches is for fractions, as Crowdin writes it.
        const bool isForFractions = !usual && form.keyword == "other" && unshown.erase(forms.back()) > 0;
        if (usual || isForFractions) byKeyword[form.keyword] = formAt(usual.value_or(forms.size() - 1));
    }
    std::vector<std::pair<std::string, std::string>> cases;
    const std::vector<std::string>& keywords = pluralKeywordsOf(tag_);
    for (std::size_t number = 0; number < formOfNumber_.size(); ++number)
        if (const std::string own = formAt(formOfNumber_[number]); own != byKeyword[keywords[number]])
            cases.emplace_back('=' + std::to_string(number), own);
    const bool fits = cases.size() <= mostExactCases;
    if (!fits) cases.clear();
    for (const PluralForm& form : pluralFormsOf(tag_, false)) cases.emplace_back(form.keyword, byKeyword[form.keyword]);

    Selector selector{argument, "plural", {}};
    std::vector<Form> sentences;
    for (const auto& [name, words] : cases) {
        selector.cases.push_back(name);
        sentences.push_back({{}, countedWords(words, argument)});
    }
    return {joinForms(sentences, {selector}), fits && unshown.empty()};
}

} // namespace befall
