#include "model/translate/argument_names.h"

#include "model/text/forms.h"
#include "model/text/message.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

void visitArguments(const StringRef& string, const std::string& message,
                    const std::function<void(const std::string& name, const Json& part)>& visit) {
    if (!string.source->isMessage() || message.find('{') == std::string::npos) return;
    visitParts(parseMessage(message).value_or(Json()), [&](const Json& part, const Json* /*plural*/) {
        if (part.contains("arg")) visit(stringIn(part, "arg"), part);
    });
}

} // namespace

ArgumentNames::ArgumentNames(const Compiled& compiled) : compiled_(compiled) {
    const auto add = [&](const Named& named, const Type& type, const Variable* variable) {
        const Argument argument{underscored(named.id), underscored(named.oldestId()), type, variable};
        globals_.insert_or_assign(argument.present, argument);
        for (const std::string& former : named.was) globals_.emplace(underscored(former), argument);
    };
    for (const Variable& variable : compiled.schema->variables) add(variable, variable.type, &variable);
    for (const Formula& formula : compiled.schema->formulas)
        if (formula.value) add(formula, formula.value->expr.type, nullptr);
}

std::optional<ArgumentNames::Argument> ArgumentNames::withFields(const Argument& owner, std::string_view rest,
                                                                 bool orTrait, int& budget) const {
    if (rest.empty()) return owner;
    const Table<Variable>* fields = compiled_.schema->fieldsOf(owner.type);
    if (--budget < 0) return std::nullopt;
    const bool isTerm = owner.type.is(Type::Base::Enum) || owner.type.is(Type::Base::Text);
    std::optional<Argument> asTrait =
        isTerm && orTrait
            ? std::optional(Argument{owner.present + std::string(rest), owner.oldest + std::string(rest), textType})
            : std::nullopt;
    if (!fields) return asTrait;
    rest.remove_prefix(1);
    for (const std::size_t end : wordEnds(rest, '_')) {
        const auto position = fields->findEvenIfRenamed(std::string(rest.substr(0, end)));
        if (!position) continue;
        const Variable& field = (*fields)[*position];
        const Argument longer{owner.present + '_' + field.id, owner.oldest + '_' + field.oldestId(), field.type,
                              &field};
        if (auto whole = withFields(longer, rest.substr(end), orTrait, budget)) return whole;
    }
    return asTrait;
}

std::optional<ArgumentNames::Argument> ArgumentNames::find(const StringRef& string, const Json& part) const {
    const std::string name = stringIn(part, "arg");
    if (std::ssize(name) > limits::operatorChain) return std::nullopt;
    const auto& event = compiled_.unit(*string.file)->event;
    const std::vector<Local> locals = event ? localsAt(*event, string.source->pointer) : std::vector<Local>();
    int budget = limits::operatorChain; // fields such as `a` and `a_a` can be put together in countless ways
    for (const std::size_t end : wordEnds(name, '_')) {
        const std::string first = name.substr(0, end);
        std::vector<Argument> owners;
        for (const Local& local : locals)
            if (local.isCalled(first))
                owners.push_back({local.id, local.was.empty() ? local.id : local.was.front(), local.type});
        if (const auto global = globals_.find(first); global != globals_.end()) owners.push_back(global->second);
        std::ranges::stable_partition(owners, [&](const Argument& owner) { return owner.present == first; });
        for (const Argument& owner : owners)
            if (auto whole =
                    withFields(owner, std::string_view(name).substr(end), member(part, "type") == "select", budget))
                return whole;
    }
    return std::nullopt;
}

std::vector<ArgumentNames::Argument> ArgumentNames::argumentsOf(const StringRef& string) const {
    std::vector<Argument> all;
    visitArguments(string, string.source->text, [&](const std::string& /*name*/, const Json& part) {
        const std::optional<Argument> argument = find(string, part);
        if (!argument) return;
        const auto known = std::ranges::find(all, argument->present, &Argument::present);
        (known == all.end() ? all.emplace_back(*argument) : *known).isShown |= member(part, "type") != "select";
    });
    return all;
}

bool ArgumentNames::fits(const StringRef& string, const std::string& message) const {
    return !string.source->isMessage() || message == string.source->text ||
           (parseMessage(message) && firstUnknown(string, message).empty());
}

std::string ArgumentNames::renamed(const StringRef& string, const std::string& message, bool toOldest) const {
    MessageRenames renames;
    visitArguments(string, message, [&](const std::string& name, const Json& part) {
        const std::optional<Argument> argument = find(string, part);
        if (!argument) return;
        if (const std::string& wanted = toOldest ? argument->oldest : argument->present; wanted != name)
            renames.arguments[name] = wanted;
        if (!argument->type.is(Type::Base::Enum)) return;
        const Table<Named>& values = compiled_.schema->enums[argument->type.of].values;
        for (const Json& branch : listIn(part, "cases"))
            if (const auto value = branch[0] == "other" ? std::nullopt : values.findEvenIfRenamed(caseName(branch[0])))
                renames.cases[{name, caseName(branch[0])}] = toOldest ? values[*value].oldestId() : values[*value].id;
    });
    return renames.arguments.empty() && renames.cases.empty() ? message : renameInMessage(message, renames);
}

std::string ArgumentNames::present(const StringRef& string, const std::string& message) const {
    return renamed(string, message, false);
}

std::string ArgumentNames::meaning(const StringRef& string, const std::string& message) const {
    std::string text = renamed(string, message, true);
    if (text.find('\r') != std::string::npos) text = qs(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    const Json parts = string.source->isMessage() ? parseMessage(text).value_or(Json(text)) : Json(text);
    return parts.is_string() ? parts.get<std::string>() : '\0' + parts.dump();
}

std::string ArgumentNames::firstUnknown(const StringRef& string, const std::string& message) const {
    std::string unknown;
    visitArguments(string, message, [&](const std::string& name, const Json& part) {
        if (unknown.empty() && !find(string, part)) unknown = name;
    });
    return unknown;
}

} // namespace befall
