#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

namespace befall {
namespace {

using Base = Type::Base;

const Table<Variable>* fieldsOf(const Schema& schema, const Type& type) {
    if (type.is(Base::Enum)) return &schema.enums[type.of].fields;
    return type.is(Base::Entity) && type.of != noIndex ? &schema.kinds[type.of].fields : nullptr;
}

std::string underscored(std::string name) {
    std::ranges::replace(name, '.', '_');
    return name;
}

/// Finds the dotted names that an argument of a text could stand for.
struct Readings {
    const Schema& schema;
    std::string_view argument;
    bool gathersNear = false;
    std::vector<std::string> matches = {};
    std::vector<std::string> near = {};

    void follow(const std::string& dotted, const Type& type) {
        const auto isSpelled = [](char letter, char written) { return (letter == '.' ? '_' : letter) == written; };
        if (!gathersNear && !std::ranges::equal(dotted, argument.substr(0, dotted.size()), isSpelled)) return;
        const std::string spelled = underscored(dotted);
        if (spelled == argument) matches.push_back(dotted);
        near.push_back(spelled);
        const auto* fields = fieldsOf(schema, type);
        if (!fields || !argument.starts_with(spelled + '_')) return;
        if (near.size() > static_cast<std::size_t>(limits::operatorChain) * 1024)
            throw CodeError("limit", "The argument " + inQuotes(argument) + " goes through too many fields.");
        for (const Variable& field : *fields) follow(dotted + '.' + field.id, field.type);
    }
};

} // namespace

void Checker::use(Subject subject, std::string id, Words words, Access access) {
    report.uses.push_back(
        {subject, std::move(id), access, pointer, words.front().offset, words.back().end() - words.front().offset});
}

std::optional<Index> Checker::findLocal(const std::string& id) const {
    const auto found = std::ranges::find(locals, id, &Local::id);
    if (found == locals.end()) return std::nullopt;
    return static_cast<Index>(found - locals.begin());
}

Index Checker::declare(Local local) {
    const std::string& id = local.id;
    if (!isId(id))
        throw CodeError("bad-id", inQuotes(id) + " cannot be a name. Use small Latin letters, digits and _.");
    std::string taken;
    if (findLocal(id))
        taken = "a local or role";
    else if (schema.variables.find(id))
        taken = "a variable";
    else if (schema.groups.contains(id))
        taken = "a group of variables";
    else if (schema.formulas.find(id))
        taken = "a formula";
    if (!taken.empty())
        throw CodeError("hidden-name", inQuotes(id) + " is already " + taken + ". Choose another name.");
    locals.push_back(std::move(local));
    frameSize = std::max(frameSize, sizeOf(locals));
    return sizeOf(locals) - 1;
}

bool Checker::needsHint(const Syntax& syntax) const {
    if (syntax.kind == Syntax::Kind::List) return true;
    if (syntax.kind != Syntax::Kind::Name || syntax.words.size() != 1) return false;
    const std::string& id = syntax.words[0].text;
    if (findLocal(id) || schema.variables.find(id) || schema.formulas.find(id)) return false;
    return std::ranges::any_of(schema.enums, [&](const Enum& one) { return one.values.find(id).has_value(); });
}

Expr Checker::valueOf(Index enumeration, Index value, Words word) {
    use(Subject::EnumValue, schema.enums[enumeration].id + '.' + word.front().text, word);
    return constant(value, {Base::Enum, enumeration});
}

Expr Checker::name(const Syntax& syntax, std::optional<Type> hint, Access access) {
    Words words = syntax.words;
    const std::string& first = words[0].text;
    if (hint && words.size() == 1 && hint->of != noIndex && !hint->is(Base::Entity))
        if (const auto value = schema.enums[hint->of].values.find(first)) return valueOf(hint->of, *value, words);
    if (const auto slot = findLocal(first))
        return fields(present({Op::Local, locals[*slot].type, *slot}), words.subspan(1), access);

    std::string id = syntax.dottedName();
    for (std::size_t count = words.size(); count > 0; --count) {
        if (const auto slot = schema.variables.find(id)) {
            use(Subject::Variable, id, words.first(count), count == words.size() ? access : Access::Read);
            return fields(present({Op::Variable, schema.variables[*slot].type, *slot}), words.subspan(count), access);
        }
        id.resize(count > 1 ? id.rfind('.') : 0);
    }
    if (schema.formulas.find(first))
        return fields(call({.kind = Syntax::Kind::Call, .words = {words[0]}}), words.subspan(1), access);
    if (auto value = enumValue(words)) return fields(std::move(*value), words, access);
    unknownName(syntax, hint);
}

/// Takes `brave` or `trait.brave` off the front of `words`.
std::optional<Expr> Checker::enumValue(Words& words) {
    const Words all = words;
    if (const auto named = schema.enums.find(all[0].text); named && all.size() > 1) {
        if (const auto value = schema.enums[*named].values.find(all[1].text)) {
            use(Subject::Enum, all[0].text, all.first(1));
            words = all.subspan(2);
            return valueOf(*named, *value, all.subspan(1, 1));
        }
    }
    std::optional<Expr> found;
    for (Index i = 0; i < schema.enums.size(); ++i) {
        const auto value = schema.enums[i].values.find(all[0].text);
        if (!value) continue;
        if (found)
            throw CodeError("ambiguous-name", inQuotes(all[0].text) + " is a value of both " +
                                                  schema.typeName(found->type) + " and " + schema.enums[i].id +
                                                  ". Write " + schema.enums[i].id + '.' + all[0].text +
                                                  " to say which.");
        found = valueOf(i, *value, all.first(1));
        words = all.subspan(1);
    }
    return found;
}

Expr Checker::fields(Expr owner, Words words, Access access) {
    for (const Word& word : words) {
        const auto* table = fieldsOf(schema, owner.type);
        if (!table)
            throw CodeError("type-mismatch", "What stands before " + inQuotes("." + word.text) + " is " +
                                                 schema.describe(owner.type) + ", which has no fields.");
        const std::string ownerId = schema.typeName(owner.type);
        const auto field = table->find(word.text);
        if (!field)
            throw CodeError("unknown-name", ownerId + " has no field " + inQuotes(word.text) + "." +
                                                didYouMean(word.text, table->ids()));
        use(Subject::Field, ownerId + '.' + word.text, {&word, 1}, &word == &words.back() ? access : Access::Read);
        const Op op = owner.type.is(Base::Enum) ? Op::EnumField : Op::Field;
        owner = operation(op, (*table)[*field].type, std::move(owner));
        owner.index = *field;
        owner = present(std::move(owner));
    }
    return owner;
}

void Checker::unknownName(const Syntax& syntax, std::optional<Type> hint) const {
    const std::string id = syntax.dottedName();
    if (id == "season" || id == "year")
        throw CodeError("no-calendar", "There is no " + inQuotes(id) + " without a calendar.");
    if (hint && hint->of != noIndex && !hint->is(Base::Entity) && syntax.words.size() == 1) {
        const Enum& expected = schema.enums[hint->of];
        throw CodeError("unknown-name",
                        expected.id + " has no value " + inQuotes(id) + "." + didYouMean(id, expected.values.ids()));
    }
    if (const auto renamed = schema.variables.findEvenIfRenamed(id))
        throw CodeError("unknown-name",
                        inQuotes(id) + " is now called " + inQuotes(schema.variables[*renamed].id) + ".");
    std::vector<std::string> known = schema.variables.ids();
    for (const Formula& one : schema.formulas) known.push_back(one.id);
    for (const Local& local : locals) {
        known.push_back(local.id);
        if (const auto* table = fieldsOf(schema, local.type))
            for (const Variable& field : *table) known.push_back(local.id + '.' + field.id);
    }
    throw CodeError("unknown-name", "No variable " + inQuotes(id) + "." + didYouMean(id, known), id);
}

Expr Checker::argument(const std::string& name) {
    if (std::ssize(name) > limits::operatorChain)
        throw CodeError("limit", "An argument's name is longer than the limit of 256 letters.");
    const auto read = [&](bool gathersNear) {
        Readings found{schema, name, gathersNear};
        for (const Local& local : locals) found.follow(local.id, local.type);
        for (const Variable& variable : schema.variables) found.follow(variable.id, variable.type);
        for (const Formula& one : schema.formulas)
            if (one.params.empty() && one.value) found.follow(one.id, one.value->expr.type);
        return found;
    };
    const Readings readings = read(false);
    if (readings.matches.empty() || name.empty())
        throw CodeError("unknown-argument", "The text asks for {" + name +
                                                "}, but no variable, formula or local has that name." +
                                                didYouMean(name, read(true).near));
    if (readings.matches.size() > 1)
        throw CodeError("ambiguous-name",
                        "{" + name + "} could mean " + join(readings.matches, " or ") + ". Rename one of them.");
    const std::size_t firstUse = report.uses.size();
    Expr expr = check(parseExpression(readings.matches.front()));
    for (Use& one : std::span(report.uses).subspan(firstUse)) one.argument = name;
    return expr;
}

} // namespace befall
