#include "model/sheet/cells.h"

#include "model/edit/edits.h"
#include "model/edit/shapes.h"
#include "model/sheet/everyday_words.h"
#include "model/words/code_words.h"
#include "runtime/base/names.h"

#include <QRegularExpression>

namespace befall {
namespace {

using FieldType = FieldSpec::Type;

/// Visits the text of each passage and wording, with its ids.
template <class Passages, class Visit> void eachPassage(Passages& list, const std::string& above, const Visit& visit) {
    for (auto& passage : list) {
        if (!passage.is_object()) continue;
        if (passage.contains("text")) visit(above + idOf(passage), passage["text"]);
        if (passage.contains("one_of") && above.empty()) eachPassage(passage["one_of"], idOf(passage) + '.', visit);
    }
}

Json passagesFrom(const QString& cell, Json passages) {
    QStringList marks;
    eachPassage(passages, "", [&](const std::string& id, const Json& /*text*/) { marks.append('[' + qs(id) + ']'); });
    std::map<QString, QString> texts;
    QString* current = nullptr;
    bool isWhole = true;
    for (const QString& line : cell.split('\n')) {
        const QString mark = line.left(line.indexOf(']') + 1);
        if (marks.contains(mark) && !texts.contains(mark))
            current = &(texts[mark] = line.mid(mark.size()));
        else if (current)
            *current += '\n' + line;
        else
            isWhole = false;
    }
    if (!isWhole || std::ssize(texts) != marks.size())
        throw NoticeError(Notice("This text has passages. Each needs its line, which begins with its mark: %1.",
                                 marks.join(' ').toStdString()));
    eachPassage(passages, "", [&](const std::string& id, Json& text) {
        if (const QString typed = texts['[' + qs(id) + ']'].trimmed(); typed != tidyCell(sourceOf(text)))
            text = typed.toStdString();
    });
    return passages;
}

/// A block of effects stands as a mark, by its place in the list.
std::string lineOf(const Json& item, std::size_t place) {
    if (!item.is_object()) return qs(sourceOf(item)).replace('\n', ' ').trimmed().toStdString();
    return item.contains("that") ? lineOf(item["that"], place) : "[block " + std::to_string(place + 1) + ']';
}

Json codeListFrom(const FieldSpec& field, const QString& cell, const Json& old, LabelledCode& code) {
    static const QRegularExpression naming(R"(\b(?:let|as|for) (\w+))");
    for (const QRegularExpressionMatch& local : naming.globalMatch(cell))
        if (isId(local.captured(1).toStdString())) code.locals.insert(local.captured(1).toStdString());
    const Json olds = old.is_array() ? old : Json::array();
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < olds.size(); ++i) places.emplace(lineOf(olds[i], i), i);
    QStringList lines;
    for (const QString& line : cell.split('\n')) {
        if (places.contains(line.trimmed().toStdString())) {
            lines.append(line.trimmed());
            continue;
        }
        for (const QString& item : itemsInCell(line))
            lines += field.type == FieldType::Effects ? effectsInSigns(item) : conditionsInSigns(item);
    }
    Json list = Json::array();
    for (const QString& line : lines) {
        if (const auto same = places.find(line.toStdString()); same != places.end()) {
            list.push_back(olds[same->second]);
            continue;
        }
        const std::string source = field.type == FieldType::Effects ? code.effect(line) : code.condition(line);
        // A requirement that is edited in its place keeps its reason.
        const Json* edited = std::ssize(olds) == lines.size() ? &olds[list.size()] : nullptr;
        if (edited && edited->contains("that") && !lines.contains(qs(lineOf(*edited, 0))))
            list.emplace_back(*edited)["that"] = source;
        else
            list.push_back(source);
    }
    return list.empty() ? Json() : list;
}

Json amountFrom(const FieldSpec& field, QString cell, const Json& old, const LabelledCode& code) {
    static const QRegularExpression odds(R"(^(\d+) in ([1-9]\d*)$)");
    if (field.type == FieldType::Percent) {
        if (const auto parts = odds.match(cell); parts.hasMatch())
            cell = QString::number(100 * parts.captured(1).toDouble() / parts.captured(2).toDouble(), 'f', 4);
        cell = matchKey(cell) == "always" ? "100" : cell.chopped(cell.endsWith('%') ? 1 : 0);
    }
    const std::optional<double> number = numberInCell(cell);
    Json base = number ? jsonNumber(*number) : Json(code.formula(cell));
    if (!old.is_object()) return base;
    Json amount = old;
    amount["base"] = std::move(base);
    return amount;
}

Json costFrom(const FieldSpec& field, const QString& cell, const Json& old, LabelledCode& code) {
    static const QRegularExpression payerFirst(
        R"(^(?<payer>[^:]+?)(?:\s*:\s*(?<amount>.+)|\s+(?<number>[0-9][0-9 .,]*))$)");
    static const QRegularExpression amountFirst(R"(^(?<number>[0-9][0-9 .,]*?)\s*(?<payer>[^0-9 .,].*)$)");
    Json cost = Json::object();
    for (const QString& line : itemsInCell(cell)) {
        const auto parts = (line[0].isDigit() ? amountFirst : payerFirst).match(line);
        if (!parts.hasMatch()) throw NoticeError(Notice("Write a price as what pays it, and the amount: Money 40."));
        const std::string written = parts.captured("payer").toStdString();
        const bool isCode = old.contains(written) || code.locals.contains(split(written, '.').front());
        const std::string payer = isCode ? written : code.variable(qs(written));
        cost[payer] = amountFrom(field, parts.captured("amount") + parts.captured("number"), member(old, payer), code);
    }
    return cost;
}

bool flagFrom(const QString& cell) {
    if (QStringList{"yes", "y", "true", "1", "x", "✓", "✔"}.contains(matchKey(cell))) return true;
    if (QStringList{"no", "n", "false", "0", "-"}.contains(matchKey(cell))) return false;
    throw NoticeError(Notice("Write yes or no."));
}

Json wordsFrom(const FieldSpec& field, const QString& cell) {
    static const QRegularExpression separator("[,;\n]");
    Json words = Json::array();
    for (const QString& part : cell.split(separator)) {
        const std::string word = part.trimmed().toStdString();
        if (word.empty() || (field.type == FieldType::References && (word == "-" || matchKey(part) == "none")))
            continue;
        words.push_back(field.type == FieldType::References && !isId(word) ? idFromWords(word, "pool") : word);
    }
    if (words.empty()) return {};
    return field.type == FieldType::References && words.size() == 1 ? words[0] : words;
}

std::string cellFingerprint(const std::string& cell) {
    const QString tidy = tidyCell(cell);
    return tidy.isEmpty() ? ""
                          : QString::number(static_cast<std::uint32_t>(hashOf(tidy.toStdString())), 36).toStdString();
}

constexpr std::string_view stampOpening = "befall ";

} // namespace

const std::vector<const FieldSpec*>& cellFields() {
    static const std::vector<const FieldSpec*> fields = [] {
        std::vector<const FieldSpec*> all;
        for (const FieldSpec& field : allFields())
            if ((field.owners & owners::Node) != 0 && field.key != "id" && field.key != "was" && !field.isUsersOwn() &&
                (field.type != FieldType::List || field.holds == owners::Requirement))
                all.push_back(&field);
        return all;
    }();
    return fields;
}

std::string headingOf(const FieldSpec& field) { return std::string(field.key == "when" ? "conditions" : field.key); }

QString tidyCell(const std::string& cell) {
    if (cell.find('\r') == std::string::npos) return qs(cell).trimmed();
    return qs(cell).replace("\r\n", "\n").replace('\r', '\n').trimmed();
}

std::string cellOf(const FieldSpec& field, const Json& value) {
    if (value.is_boolean() && field.type == FieldType::Flag) return value == true ? "yes" : "no";
    if (value.is_primitive()) return sourceOf(value);
    const auto baseOf = [](const Json& amount) {
        return sourceOf(amount.is_object() ? member(amount, "base") : amount);
    };
    std::vector<std::string> lines;
    if (field.type == FieldType::Costs)
        for (const auto& part : value.items()) lines.push_back(part.key() + ": " + baseOf(part.value()));
    else if (value.is_object())
        return baseOf(value);
    else if (field.type == FieldType::Passages)
        eachPassage(value, "", [&](const std::string& id, const Json& text) {
            lines.push_back('[' + id + "] " + sourceOf(text));
        });
    else
        for (const Json& item : value) lines.push_back(lineOf(item, lines.size()));
    return join(lines, field.type == FieldType::Words || field.type == FieldType::References ? ", " : "\n");
}

Json valueOfCell(const FieldSpec& field, const QString& cell, const Json& old, LabelledCode& code) {
    if (cell.isEmpty()) return {};
    if (field.isAmount()) return amountFrom(field, cell, old, code);
    switch (field.type) {
    case FieldType::Passages: return old.is_array() ? passagesFrom(cell, old) : Json(cell.toStdString());
    case FieldType::Flag: return flagFrom(cell) ? Json(true) : Json();
    case FieldType::OneOf:
    case FieldType::Reference: return cell.toLower().toStdString();
    case FieldType::Words:
    case FieldType::References: return wordsFrom(field, cell);
    case FieldType::Condition: return code.condition(cell);
    case FieldType::Costs: return costFrom(field, cell, old, code);
    case FieldType::List:
    case FieldType::Conditions:
    case FieldType::Effects: return codeListFrom(field, cell, old, code);
    default: return cell.toStdString();
    }
}

Json withChange(Json effects, const std::string& variable, const QString& cell, LabelledCode& code) {
    const Variable* known = code.knownVariable(qs(variable));
    const std::optional<double> number = !known || known->type.isNumeric() ? numberInCell(cell) : std::nullopt;
    if (!number && (!known || known->type.isNumeric())) throw NoticeError(Notice("Write a number, such as 5 or -20."));
    std::string source;
    if (number)
        source = variable + (*number < 0 ? " -= " : " += ") + numberText(std::abs(*number));
    else if (known->type.is(Type::Base::Bool))
        source = variable + (flagFrom(cell) ? " = true" : " = false");
    else
        source = variable + " = " + code.formula(cell);
    if (!effects.is_array()) effects = Json::array();
    const auto same = std::ranges::find_if(effects, [&](const Json& effect) {
        const Shape shape = Shape::ofEffect(sourceOf(effect));
        return shape.kind == Shape::Kind::Change && shape.subject == variable && !shape.duration &&
               (number ? shape.verb == "+=" || shape.verb == "-=" : shape.verb == "=");
    });
    const bool isNoChange = number.value_or(1) == 0;
    if (same != effects.end() && isNoChange)
        effects.erase(same);
    else if (same != effects.end())
        *same = source;
    else if (!isNoChange)
        effects.push_back(source);
    return effects.empty() ? Json() : effects;
}

std::optional<RowStamp> RowStamp::of(const std::string& cell) {
    if (!cell.starts_with(stampOpening)) return std::nullopt;
    const std::vector<std::string> parts = split(std::string_view(cell).substr(stampOpening.size()), ' ');
    RowStamp stamp{parts.front()};
    for (const std::string& part : std::span(parts).subspan(1))
        if (const std::size_t colon = part.find(':'); colon != std::string::npos)
            stamp.fingerprints[part.substr(0, colon)] = part.substr(colon + 1);
    return stamp;
}

void RowStamp::add(const std::string& field, const std::string& cell) {
    if (const std::string fingerprint = cellFingerprint(cell); !fingerprint.empty()) fingerprints[field] = fingerprint;
}

bool RowStamp::had(const std::string& field, const std::string& cell) const {
    const auto found = fingerprints.find(field);
    return (found == fingerprints.end() ? "" : found->second) == cellFingerprint(cell);
}

std::string RowStamp::text() const {
    std::string text = std::string(stampOpening) + path;
    for (const auto& [field, fingerprint] : fingerprints)
        text.append(" ").append(field).append(":").append(fingerprint);
    return text;
}

} // namespace befall
