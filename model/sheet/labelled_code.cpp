#include "model/sheet/labelled_code.h"

#include "model/edit/edits.h"
#include "model/edit/loop_shape.h"
#include "runtime/base/names.h"
#include "runtime/lang/syntax.h"

#include <QRegularExpression>

namespace befall {
namespace {

QRegularExpression sheetPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption |
                                           QRegularExpression::CaseInsensitiveOption);
}

QString withPlainSigns(QString text) {
    static const QRegularExpression dash("[−–]");
    return text.replace(dash, "-")
        .replace("≥", ">=")
        .replace("≤", "<=")
        .replace("≠", "!=")
        .replace("<>", "!=")
        .replace("×", "*");
}

/// Applies `change` to all that is not in quotes.
QString outsideQuotes(const QString& code, const std::function<QString(const QString&)>& change) {
    static const QRegularExpression quoted(R"("(?:[^"\\]|\\.)*+"?)");
    QString changed;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& text : quoted.globalMatch(code)) {
        changed += change(code.mid(from, text.capturedStart() - from)) + text.captured();
        from = text.capturedEnd();
    }
    return changed + change(code.mid(from));
}

std::optional<bool> truthOf(const QString& word) {
    const QString key = matchKey(word);
    if (key == "yes" || key == "true") return true;
    return key == "no" || key == "false" ? std::optional(false) : std::nullopt;
}

} // namespace

QString matchKey(const QString& words) {
    return words.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .replace('_', ' ')
        .replace(u'’', '\'')
        .simplified();
}

std::optional<double> numberInCell(const QString& cell) {
    static const QRegularExpression number =
        sheetPattern(R"(^[-+]?(?:[0-9]+|[0-9]{1,3}(?:\s[0-9]{3})+)?(?:[.,][0-9]+)?(?<=[0-9])$)");
    static const QRegularExpression doubtful(R"(^[-+]?[1-9][0-9]{0,2}([.,][0-9]{3})+$)");
    static const QRegularExpression space = sheetPattern(R"(\s)");
    QString text = withPlainSigns(cell.trimmed());
    if (text.contains(doubtful))
        throw NoticeError(Notice(
            "%1 may be thousands, or may have decimals. Write thousands with no sign, or add a 0 to the decimals.",
            quote(text.toStdString())));
    return text.contains(number) ? std::optional(text.remove(space).replace(',', '.').toDouble()) : std::nullopt;
}

QStringList itemsInCell(const QString& cell) {
    static const QRegularExpression takesList(R"(\bwith\b)");
    QStringList items = {""};
    qsizetype depth = 0;
    bool isQuoted = false;
    for (qsizetype at = 0; at < cell.size(); ++at) {
        const QChar letter = cell[at];
        if (letter == '"' && !items.last().endsWith('\\')) isQuoted = !isQuoted;
        if (!isQuoted) depth += QStringView(u"([").count(letter) - QStringView(u")]").count(letter);
        const bool isListComma =
            letter == ',' && depth == 0 && cell.mid(at + 1, 1) == " " && !items.last().contains(takesList);
        if (letter == '\n' || (!isQuoted && (letter == ';' || isListComma))) {
            items.append(QString());
            depth = 0;
            isQuoted = false;
        } else {
            items.last() += letter;
        }
    }
    for (QString& item : items) item = item.trimmed();
    items.removeAll(QString());
    return items;
}

LabelledCode::LabelledCode(const Schema& schema) : schema_(schema) {
    for (const Variable& variable : schema.variables) {
        addName(qs(variable.id), variable.id, 0);
        addName(qs(variable.sourceLabel()), variable.id, 1);
        addName(qs(split(variable.id, '.').back()), variable.id, 2);
    }
    for (const Formula& formula : schema.formulas) addName(qs(formula.id), formula.id, 0);
    for (const Enum& one : schema.enums) {
        for (const Named& value : one.values) {
            addName(qs(value.id), value.id, 3);
            addName(qs(value.sourceLabel()), value.id, 4);
        }
    }
}

void LabelledCode::addName(const QString& words, const std::string& id, int rank) {
    const QString key = matchKey(words);
    if (key.isEmpty()) return;
    Meaning& meaning = names_[key];
    if (meaning.ids.empty() || rank < meaning.rank) meaning = {{}, rank};
    if (rank == meaning.rank) meaning.ids.insert(id);
    mostWords_ = std::max(mostWords_, key.count(' ') + 1);
}

std::optional<std::string> LabelledCode::idFor(const QString& words) const {
    const auto found = names_.find(matchKey(words));
    if (found == names_.end()) return std::nullopt;
    if (found->ids.size() > 1)
        throw NoticeError(Notice("%1 can be any of these: %2. Write the id.", quote(words.toStdString()),
                                 join({found->ids.begin(), found->ids.end()}, ", ")));
    return *found->ids.begin();
}

const Variable* LabelledCode::knownVariable(const QString& name) const {
    const auto found = names_.find(matchKey(name));
    const auto slot =
        found != names_.end() && found->ids.size() == 1 ? schema_.variables.find(*found->ids.begin()) : std::nullopt;
    return slot ? &schema_.variables[*slot] : nullptr;
}

bool LabelledCode::isLanguageWord(const QString& word) const {
    const std::string own = word.toStdString();
    return isReservedWord(own) || own == "turns" || own == "years" || own == "never" || own == "as" ||
           std::ranges::count(verbs, own, &VerbSyntax::written) > 0 || locals.contains(split(own, '.').front());
}

bool LabelledCode::isPlainName(const QString& words) const {
    static const QRegularExpression name = sheetPattern(R"(^\p{L}[\w'’.]*(?:\s+[\w'’]+){0,2}$)");
    if (locals.contains(split(words.toStdString(), '.').front())) return false;
    return names_.contains(matchKey(words)) ||
           (words.contains(name) && !schema_.variables.find(words.section('.', 0, 0).toStdString()) &&
            std::ranges::none_of(words.toLower().split(' '), [&](const QString& word) {
                return isLanguageWord(word) || word == "is" || word == "otherwise";
            }));
}

std::string LabelledCode::variable(const QString& name, bool isFlag) {
    if (auto known = idFor(name)) return *known;
    std::string id = isDottedId(name.toStdString()) ? name.toStdString() : idFromWords(name.toStdString(), "value");
    if (std::ranges::count(newNames, id, &NewName::id) == 0) newNames.push_back({id, name.toStdString(), isFlag});
    addName(name, id, 0);
    return id;
}

void LabelledCode::noteFlagsSetBy(const QString& effects) {
    if (!effects.contains('=')) return;
    for (const QString& effect : itemsInCell(effects))
        if (const QString name = effect.section('=', 0, 0).trimmed();
            name.contains(' ') && truthOf(effect.section('=', 1)) && !names_.contains(matchKey(name)) &&
            isPlainName(name))
            (void)variable(name, true);
}

std::string LabelledCode::formula(const QString& written) const {
    static const QRegularExpression word =
        sheetPattern(R"([\p{L}_][\w'’]*(?:\.\w+)*|[0-9]+(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?)");
    static const QRegularExpression commaNumber("(?<![\\w.])[0-9]+,[0-9]+");
    const auto withIds = [&](const QString& part) {
        QString code = withPlainSigns(part);
        // Within brackets, a comma parts the arguments.
        for (auto number = commaNumber.match(code);
             number.hasMatch() && !written.contains('(') && !written.contains('['); number = commaNumber.match(code))
            code.replace(number.capturedStart(), number.capturedLength(),
                         qs(numberText(numberInCell(number.captured()).value_or(0))));
        QList<QRegularExpressionMatch> words;
        for (const QRegularExpressionMatch& one : word.globalMatch(code)) words.append(one);
        QString changed;
        qsizetype from = 0;
        for (qsizetype first = 0; first < words.size();) {
            const qsizetype start = words[first].capturedStart();
            const auto phraseOf = [&](qsizetype count) {
                return code.mid(start, words[first + count - 1].capturedEnd() - start);
            };
            qsizetype count = std::min(mostWords_, words.size() - first);
            while (count > 1 && !names_.contains(matchKey(phraseOf(count)))) --count;
            const QString phrase = phraseOf(count);
            const QString small = phrase.toLower();
            const bool isCall = code.mid(start + phrase.size(), 1) == "(";
            const bool isDuration =
                first > 0 && words[first - 1].captured()[0].isDigit() && (small == "turn" || small == "year");
            const auto id =
                isCall || isDuration || isLanguageWord(phrase) || phrase[0].isDigit() ? std::nullopt : idFor(phrase);
            changed += code.mid(from, start - from);
            const QString own = isCall || isDuration || isLanguageWord(small) ? small : phrase;
            changed += id ? qs(*id) : own;
            from = start + phrase.size();
            first += count;
        }
        return changed + code.mid(from);
    };
    return outsideQuotes(written.trimmed(), withIds).toStdString();
}

std::string LabelledCode::condition(const QString& written) {
    static const QRegularExpression isNot = sheetPattern(R"(\s+is\s+not\s+)");
    static const QRegularExpression equals = sheetPattern(R"(\s+is\s+|\s*(?<![<>!=])=(?![=<>])\s*)");
    static const QRegularExpression comparison(R"(^([^<>=!]+?)\s*([<>]=?|[=!]=)\s*([^<>=!]+)$)");
    static const QRegularExpression orWord = sheetPattern(R"(\s+or\s+)");
    static const QRegularExpression history = sheetPattern("^(.+?) has (not )?happened$");
    static const QRegularExpression since = sheetPattern("^(?:after|(before)) (.+)$");
    static const QRegularExpression flag = sheetPattern(R"(^(not\s+)?(.+)$)");
    const QString code = outsideQuotes(written, [](const QString& part) {
        return withPlainSigns(part)
            .replace("=>", ">=")
            .replace("=<", "<=")
            .replace(isNot, " != ")
            .replace(equals, " == ");
    });
    if (const auto parts = comparison.match(code); parts.hasMatch() && isPlainName(parts.captured(1))) {
        const std::string verb = parts.captured(2).toStdString();
        if (const auto number = numberInCell(parts.captured(3)))
            return variable(parts.captured(1)) + ' ' + verb + ' ' + numberText(*number);
        if (const auto truth = truthOf(parts.captured(3)); truth && (verb == "==" || verb == "!="))
            return (*truth == (verb == "==") ? "" : "not ") + variable(parts.captured(1), true);
    }
    if (const std::vector<std::string> options =
            LoopShape::ofAlternatives(QString(code).replace(orWord, " or ").toStdString()).conditions;
        options.size() > 1 && !code.contains('"') && std::ranges::count(options, "") == 0) {
        std::vector<std::string> each;
        each.reserve(options.size());
        for (const std::string& option : options) each.push_back(condition(qs(option)));
        return join(each, " or ");
    }
    if (const auto past = history.match(code); past.hasMatch() && eventIds.contains(matchKey(past.captured(1))))
        return "times(" + eventIds[matchKey(past.captured(1))] + (past.capturedLength(2) > 0 ? ") == 0" : ") > 0");
    if (const auto past = since.match(written); past.hasMatch() && eventIds.contains(matchKey(past.captured(2))))
        return "times(" + eventIds[matchKey(past.captured(2))] + (past.capturedLength(1) > 0 ? ") == 0" : ") > 0");
    const auto parts = flag.match(code);
    if (!isPlainName(parts.captured(2))) return formula(code);
    // Several unknown words are more likely a sentence than a flag.
    if (!names_.contains(matchKey(parts.captured(2))) && parts.captured(2).contains(' '))
        throw NoticeError(Notice("%1 is not understood. Write a condition such as Money > 40, or the name of a flag.",
                                 quote(written.toStdString())));
    const std::string id = variable(parts.captured(2), true);
    const bool isNegated = parts.capturedLength(1) > 0;
    // "Summer" says that the one variable that can be summer is.
    std::vector<std::string> holders;
    for (const Variable& one : schema_.variables)
        if (one.type.is(Type::Base::Enum) && !one.keys && schema_.enums[one.type.of].values.find(id))
            holders.push_back(one.id);
    if (holders.size() == 1 && !schema_.variables.find(id)) return holders[0] + (isNegated ? " != " : " == ") + id;
    return (isNegated ? "not " : "") + id;
}

std::string LabelledCode::effect(const QString& written) {
    static const QRegularExpression nameFirst = sheetPattern(
        R"(^(?<name>[^-+=*]+?):?\s*(?<sign>[-+])=?\s*(?<amount>[0-9][0-9\s.,]*?)(?<rest>\s+(?:for|if)\s.+)?$)");
    static const QRegularExpression amountFirst =
        sheetPattern(R"(^(?<sign>[-+])\s*(?<amount>[0-9][0-9\s.,]*?)\s*(?<name>\p{L}.*?)(?<rest>\s+(?:for|if)\s.+)?$)");
    static const QRegularExpression setting = sheetPattern(R"(^([^-+=*]+?)\s*=\s*(.+?)(\s+(?:for|if)\s.+)?$)");
    static const QRegularExpression firing =
        sheetPattern(R"(^(fire|cancel)\s+(.+?)(\s+(?:in\s+[0-9(].*|(?:with|if)\s.+))?$)");
    const QString code = outsideQuotes(written, withPlainSigns);
    const auto restOf = [&](const QString& rest) {
        static const QRegularExpression months = sheetPattern(R"((?<=[0-9] )months?\b)");
        const bool isMonthly = schema_.seasons && schema_.enums[*schema_.seasons].values.size() == 12;
        return rest.isEmpty() ? "" : ' ' + formula(isMonthly ? QString(rest).replace(months, "turns") : rest);
    };
    for (const auto& parts : {nameFirst.match(code), amountFirst.match(code)}) {
        const QString name = parts.captured("name");
        const bool isField = isDottedId(name.toStdString()) && !isReservedWord(name.toStdString());
        const auto amount =
            parts.hasMatch() && (isPlainName(name) || isField) ? numberInCell(parts.captured("amount")) : std::nullopt;
        if (amount)
            return (isPlainName(name) ? variable(name) : name.toStdString()) + ' ' +
                   parts.captured("sign").toStdString() + "= " + numberText(*amount) + restOf(parts.captured("rest"));
    }
    static const QRegularExpression rolling = sheetPattern(R"(^([^-+=*]+?)\s*([-+]= random\(.+)$)");
    if (const auto parts = rolling.match(code); parts.hasMatch() && isPlainName(parts.captured(1)))
        return variable(parts.captured(1)) + ' ' + formula(parts.captured(2));
    if (const auto parts = firing.match(code); parts.hasMatch()) {
        const QString event = parts.captured(2);
        const bool isKnown = schema_.events.find(event.toStdString()).has_value();
        return parts.captured(1).toLower().toStdString() + ' ' +
               (isKnown ? event.toStdString() : eventIds.value(matchKey(event), event.toStdString())) +
               restOf(parts.captured(3));
    }
    if (const auto parts = setting.match(code); parts.hasMatch() && isPlainName(parts.captured(1))) {
        if (const auto truth = truthOf(parts.captured(2)))
            return variable(parts.captured(1), true) + (*truth ? " = true" : " = false") + restOf(parts.captured(3));
        if (const auto number = numberInCell(parts.captured(2)))
            return variable(parts.captured(1)) + " = " + numberText(*number) + restOf(parts.captured(3));
    }
    return formula(code);
}

} // namespace befall
