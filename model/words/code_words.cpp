#include "model/words/code_words.h"

#include "model/project/project.h"
#include "model/text/labels.h"
#include "runtime/base/names.h"
#include "runtime/lang/syntax.h"

namespace befall {
namespace {

using WordedSort = CodeWords::Worded::Sort;

bool isBracketed(const Syntax& syntax, const std::string& source) { return syntax.in(source).starts_with('('); }

} // namespace

std::string sourceOf(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    return json.is_null() ? "" : json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string Narrator::duration(const Json& written) const {
    if (written.is_object()) return (*this)(Notice("a time that varies"));
    const auto span = TimeSpan::of(sourceOf(written));
    if (!span || span->count > std::numeric_limits<int>::max()) return sourceOf(written);
    if (span->count == std::floor(span->count)) return timeSpan(static_cast<int>(span->count), span->isInYears);
    return (*this)(span->isInYears ? Notice("%1 years", span->count) : Notice("%1 turns", span->count));
}

std::string Narrator::verb(const std::string& verb, const Type& type) const {
    const bool isSet = type.is(Type::Base::Set);
    const std::map<std::string_view, Notice> words = {{"==", type.isNumeric() ? verbatim("=") : Notice("is")},
                                                      {"!=", type.isNumeric() ? verbatim("≠") : Notice("is not")},
                                                      {"<=", verbatim("≤")},
                                                      {">=", verbatim("≥")},
                                                      {"yes", Notice("is yes")},
                                                      {"no", Notice("is no")},
                                                      {"has", Notice("has")},
                                                      {"lacks", Notice("lacks")},
                                                      {"happened", Notice("has happened")},
                                                      {"never", Notice("has not happened")},
                                                      {"this_turn", Notice("this turn")},
                                                      {"not_this_turn", Notice("not this turn")},
                                                      {"+=", isSet ? Notice("add") : Notice("gain")},
                                                      {"-=", isSet ? Notice("remove") : Notice("lose")},
                                                      {"*=", Notice("times")},
                                                      {"=", Notice("set to")},
                                                      {"now", Notice("start now")},
                                                      {"later", Notice("start in")}};
    const auto found = words.find(verb);
    return found == words.end() ? verb : (*this)(found->second);
}

bool hasMonths(const Schema& schema) { return schema.seasons && schema.enums[*schema.seasons].values.size() == 12; }

std::string CodeWords::label(const Named& named) const {
    if (hasMonths(schema_) && &named == &schema_.variables[seasonSlot]) return say(Notice("Month"));
    const std::string fallback = wordsFromId(split(named.id, '.').back());
    return named.label.in(schema_.languages[language_], fallback);
}

/// For `hero.opinion[rival]`, the field of that name, if only one kind has it.
const Variable* CodeWords::variableOf(const std::string& subject) const {
    const std::string name = subject.substr(0, subject.find('['));
    if (const auto slot = schema_.variables.find(name)) return &schema_.variables[*slot];
    const Variable* found = nullptr;
    for (const Kind& kind : schema_.kinds) {
        const auto field =
            name.find('.') == std::string::npos ? std::nullopt : kind.fields.find(split(name, '.').back());
        if (field && found) return nullptr;
        if (field) found = &kind.fields[*field];
    }
    return found;
}

std::string CodeWords::subject(const std::string& source) const {
    const Variable* variable = variableOf(source);
    const std::size_t bracket = source.find('[');
    std::vector<std::string> steps = split(source.substr(0, variable ? bracket : std::string::npos), '.');
    if (!variable) return join(steps, " › ");
    if (variable->id == source.substr(0, bracket)) steps.resize(1);
    steps.back() = label(*variable);
    if (variable->keys && source.ends_with(']'))
        steps.push_back(operand(variable->keys, source.substr(bracket + 1, source.size() - bracket - 2)));
    return join(steps, " › ");
}

std::string CodeWords::operand(const std::optional<Type>& type, const std::string& source) const {
    const bool namesValue = type && (type->is(Type::Base::Enum) || type->is(Type::Base::Set));
    if (const auto value = namesValue ? schema_.enums[type->of].values.find(source) : std::nullopt)
        return label(schema_.enums[type->of].values[*value]);
    if (const auto pick = LoopShape::ofPick(source); pick && pick->before == "pick(" && pick->after == ")")
        return say(Notice("%1 at random", members(*pick)));
    if (const auto random = RandomShape::of(source); random && std::ranges::count(source, '(') == 1)
        return formula(random->least) + "…" + formula(random->most);
    return formula(source);
}

std::string CodeWords::formula(const std::string& source) const {
    QString words = qs(replaceNames(source, [&](const std::string& name) {
        if (const std::size_t open = name.find('('); open != std::string::npos) {
            const std::string card = title(name.substr(open + 1, name.size() - open - 2));
            return say(name.starts_with("times") ? Notice("times of “%1”", card) : Notice("turns since “%1”", card));
        }
        if (variableOf(name)) return subject(name);
        for (const Enum& one : schema_.enums)
            if (const auto value = one.values.find(name)) return label(one.values[*value]);
        return std::string();
    }));
    if (source.find('"') == std::string::npos)
        words.replace(" == ", " = ")
            .replace(" != ", " ≠ ")
            .replace(" >= ", " ≥ ")
            .replace(" <= ", " ≤ ")
            .replace(" * ", " × ");
    return words.toStdString();
}

std::string CodeWords::argument(const std::string& name) const {
    if (name.starts_with("cost_")) return say(Notice("price"));
    for (const std::size_t end : wordEnds(name, '_')) {
        const std::string dotted = end == name.size() ? name : name.substr(0, end) + '.' + name.substr(end + 1);
        if (variableOf(dotted)) return subject(dotted);
    }
    return wordsFromId(name);
}

std::string CodeWords::members(const LoopShape& loop) const {
    std::vector<std::string> tests;
    for (const std::string& one : loop.conditions)
        if (!one.empty()) tests.push_back(qs(condition(one).text).remove(qs(loop.name + " › ")).toStdString());
    const std::string all = variableOf(loop.domain) ? subject(loop.domain) : wordsFromId(loop.domain);
    return tests.empty() ? all : all + " (" + join(tests, ", ") + ')';
}

CodeWords::Worded CodeWords::condition(const std::string& source) const {
    const Shape shape = Shape::ofCondition(source);
    if (shape.kind == Shape::Kind::History) {
        const std::string what = titles_(shape.subject);
        if (shape.isOfThisTurn()) return {say.verb(shape.verb, boolType) + ": " + what, WordedSort::History};
        return {say(shape.verb == "happened" ? Notice("after %1", what) : Notice("before %1", what)),
                WordedSort::History};
    }
    const Variable* variable = variableOf(shape.subject);
    if (!variable) {
        const auto both = draftExpression(source);
        if (!both || both->kind != Syntax::Kind::Binary || (both->text != "and" && both->text != "or") ||
            isBracketed(*both, source) || isBracketed(both->args[1], source))
            return {formula(source), WordedSort::Formula};
        const std::string first = condition(both->args[0].in(source)).text;
        const std::string second = condition(both->args[1].in(source)).text;
        return {say(both->text == "or" ? Notice("%1 or %2", first, second) : Notice("%1 and %2", first, second)),
                WordedSort::Formula};
    }
    const std::string name = subject(shape.subject);
    const std::string value = operand(variable->type, shape.operand);
    std::string text = name + ' ' + say.verb(shape.verb, variable->type) + ' ' + value;
    if (shape.verb == "yes")
        text = name;
    else if (shape.verb == "no")
        text = say(Notice("not %1", name));
    else if (shape.subject == "season" && shape.verb == "==")
        text = value;
    return {text, WordedSort::Plain, variable};
}

std::string CodeWords::conditions(const Json& list) const {
    std::vector<std::string> each;
    for (const Json& item : list)
        each.push_back(condition(sourceOf(item.is_object() ? member(item, "that") : item)).text);
    return join(each, ", ");
}

std::string CodeWords::price(const std::string& payer, const Json& amount) const {
    return say(amount.is_object() ? Notice("costs %1, by conditions", subject(payer))
                                  : Notice("costs %1 %2", formula(sourceOf(amount)), subject(payer)));
}

std::string CodeWords::amount(const Json& written, const std::string& unit) const {
    if (!written.is_object()) return formula(sourceOf(written)) + (written.is_number() ? unit : "");
    std::vector<std::string> parts = {amount(member(written, "base"), unit)};
    for (const Json& modifier : listIn(written, "modifiers")) {
        const std::string by = amount(member(modifier, modifier.contains("times") ? "times" : "add"));
        const char* sign = by.starts_with('-') ? "" : "+";
        parts.push_back(say(
            Notice("%1 if %2", (modifier.contains("times") ? "×" : sign) + by, conditions(listIn(modifier, "when")))));
    }
    return join(parts, "; ");
}

CodeWords::Worded CodeWords::assignment(const StatementSyntax& statement, const std::string& source) const {
    const std::string target = statement.target.in(source);
    const Variable* variable = variableOf(target);
    const std::string& verb = statement.assignment;
    const std::string written = statement.value ? statement.value->in(source) : "";
    const std::string name =
        subject(target) + (statement.duration ? " · " + say.duration(statement.duration->in(source)) : "");
    const bool isCompound =
        statement.value && (statement.value->kind == Syntax::Kind::Binary || statement.value->kind == Syntax::Kind::If);
    std::string value = operand(variable ? std::optional(variable->type) : std::nullopt, written);
    if (isCompound && verb != "=") value = '(' + value + ')';
    if (verb == "+=" || verb == "-=") {
        const bool isNegative = written.starts_with('-') && !isCompound;
        const bool gains = (verb == "+=") != isNegative;
        return {(gains ? "+" : "−") + value.substr(isNegative ? 1 : 0) + ' ' + name,
                gains ? WordedSort::Gain : WordedSort::Loss, variable};
    }
    if (written == "true" || written == "false")
        return {say(written == "true" ? Notice("sets %1", name) : Notice("clears %1", name)), WordedSort::Plain,
                variable};
    return {name + (verb == "=" ? " → " : " × ") + value, WordedSort::Plain, variable};
}

CodeWords::Worded CodeWords::statement(const std::string& source) const {
    const std::optional<StatementSyntax> own = draftStatement(source);
    if (!own || source.empty()) return {formula(source), WordedSort::Formula};
    if (own->verb == Verb::For) {
        const std::size_t colon = source.find(':');
        if (colon == std::string::npos || source.find('"') < colon) return {formula(source), WordedSort::Formula};
        const auto start = static_cast<std::size_t>(own->name.offset);
        const Worded head = effect({{"for", source.substr(start, colon - start)}});
        return {head.text + ": " + statement(source.substr(colon + 1)).text, head.sort};
    }
    if (own->condition) {
        Worded worded = statement(source.substr(0, static_cast<std::size_t>(own->end)));
        worded.text = say(Notice("%1 if %2", worded.text, condition(own->condition->in(source)).text));
        return worded;
    }
    const std::string& name = own->name.text;
    switch (own->verb) {
    case Verb::Assign: return assignment(*own, source);
    case Verb::Let:
        return {name + " → " + operand(std::nullopt, own->value ? own->value->in(source) : ""),
                LoopShape::ofPick(source) ? WordedSort::Pick : WordedSort::Formula};
    case Verb::Fire:
        return {say(own->duration ? Notice("“%1” follows in %2", titles_(name), say.duration(own->duration->in(source)))
                                  : Notice("“%1” follows", titles_(name))),
                WordedSort::Fire};
    case Verb::Cancel: return {say(Notice("calls off “%1”", titles_(name))), WordedSort::Fire};
    case Verb::Draw: return {say(Notice("draws from %1", wordsFromId(name))), WordedSort::Draw};
    case Verb::Emit: return {wordsFromId(name), WordedSort::Signal};
    case Verb::End: return {say(Notice("the game ends")), WordedSort::Formula};
    default: return {formula(source), WordedSort::Formula};
    }
}

CodeWords::Worded CodeWords::effect(const Json& item) const {
    if (!item.is_object()) return statement(sourceOf(item));
    if (!item.contains("for")) return {say(Notice("if %1", conditions(listIn(item, "if")))), WordedSort::Block};
    const auto loop = LoopShape::ofHead(stringIn(item, "for"));
    return {say(Notice("for each %1", loop ? members(*loop) : formula(stringIn(item, "for")))), WordedSort::Loop};
}

std::string CodeWords::effects(const Json& list) const {
    std::vector<std::string> each;
    for (const Json& item : list) {
        std::string& words = each.emplace_back(effect(item).text);
        if (item.is_object()) words += ": (" + effects(listIn(item, item.contains("for") ? "do" : "then")) + ')';
        if (item.contains("else")) words = say(Notice("%1, otherwise (%2)", words, effects(listIn(item, "else"))));
    }
    return join(each, ", ");
}

} // namespace befall
