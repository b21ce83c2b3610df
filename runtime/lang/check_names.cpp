#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

namespace befall {
namespace {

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
        const auto* fields = schema.fieldsOf(type);
        if (!fields || !argument.starts_with(spelled + '_')) return;
        if (near.size() > static_cast<std::size_t>(limits::operatorChain) * 1024)
            throw CodeError("limit", Notice("The argument %1 goes through too many fields.", quote(argument)));
        for (const Variable& field : *fields) follow(dotted + '.' + field.id, field.type);
    }
};

Readings readingsOf(const Checker& checker, const std::string& name, bool gathersNear) {
    Readings found{checker.schema, name, gathersNear};
    for (const Local& local : checker.locals) found.follow(local.id, local.type);
    for (const Variable& variable : checker.schema.variables) found.follow(variable.id, variable.type);
    for (const Formula& one : checker.schema.formulas)
        if (one.params.empty() && one.value) found.follow(one.id, one.value->expr.type);
    return found;
}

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

Index Checker::declare(Local local, Index slot) {
    const std::string& id = local.id;
    if (!isId(id))
        throw CodeError("bad-id", Notice("%1 cannot be a name. Use small Latin letters, digits and _.", quote(id)));
    Notice taken;
    if (findLocal(id))
        taken = Notice("a local or role");
    else if (schema.variables.find(id))
        taken = Notice("a variable");
    else if (schema.groups.contains(id))
        taken = Notice("a group of variables");
    else if (schema.formulas.find(id))
        taken = Notice("a formula");
    if (!taken.empty())
        throw CodeError("hidden-name", Notice("%1 is already %2. Choose another name.", quote(id), taken));
    report.locals.push_back(id);
    if (slot != noIndex) {
        locals[slot] = std::move(local);
        return slot;
    }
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
    if (const auto slot = findLocal(first)) {
        const Local& local = locals[*slot];
        localsRead.push_back(*slot);
        if (!local.qualifiedId.empty())
            use(local.sort == Local::Sort::Role ? Subject::Role : Subject::Parameter, local.qualifiedId,
                words.first(1));
        return fields(present({Op::Local, local.type, *slot}), words.subspan(1), access);
    }

    std::string id = syntax.dottedName();
    for (std::size_t count = words.size(); count > 0; --count) {
        if (const auto slot = schema.variables.find(id)) {
            use(Subject::Variable, id, words.first(count), count == words.size() ? access : Access::Read);
            expectNoKeys(schema.variables[*slot], words[count - 1]);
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
            throw CodeError("ambiguous-name",
                            Notice("%1 is a value of both %2 and %3. Write %3.%4 to say which.", quote(all[0].text),
                                   schema.typeName(found->type), schema.enums[i].id, all[0].text));
        found = valueOf(i, *value, all.first(1));
        words = all.subspan(1);
    }
    return found;
}

Expr Checker::fields(Expr owner, Words words, Access access) {
    for (const Word& word : words) {
        const auto* table = schema.fieldsOf(owner.type);
        if (!table)
            throw CodeError("type-mismatch", Notice("What stands before %1 is %2, which has no fields.",
                                                    quote("." + word.text), schema.describe(owner.type)));
        const std::string ownerId = schema.typeName(owner.type);
        const auto field = table->find(word.text);
        if (!field)
            throw CodeError("unknown-name",
                            Notice("%1 has no field %2.", ownerId, quote(word.text)) + table->suggest(word.text));
        use(Subject::Field, ownerId + '.' + word.text, {&word, 1}, &word == &words.back() ? access : Access::Read);
        expectNoKeys((*table)[*field], word);
        const Op op = owner.type.is(Base::Enum) ? Op::EnumField : Op::Field;
        owner = operation(op, (*table)[*field].type, std::move(owner));
        owner.index = *field;
        owner = present(std::move(owner));
    }
    return owner;
}

void Checker::expectNoKeys(const Variable& variable, const Word& lastWord) const {
    if (variable.keys && &lastWord != wordBeforeKey_)
        throw CodeError("type-mismatch",
                        Notice("%1 holds one value for each %2. Say which, in square brackets after its name. A text "
                               "shows one through a local or a formula.",
                               variable.mention(), schema.typeName(*variable.keys)));
}

Expr Checker::keyed(const Syntax& syntax, Access access) {
    needFormat2("syntax", Notice("Square brackets after a name give a value by key."));
    const Syntax& named = syntax.args[0];
    const std::optional<Expr> owner =
        named.kind == Syntax::Kind::Field ? std::optional(check(named.args[0])) : std::nullopt;
    wordBeforeKey_ = &named.words.back();
    Expr base = owner ? fields(*owner, named.words, access) : name(named, std::nullopt, access);
    wordBeforeKey_ = nullptr;
    if (base.op == Op::Present) base = Expr(base.args[0]);
    const Variable* variable = schema.variableOf(base);
    if (!variable || !variable->keys)
        throw CodeError("type-mismatch", Notice("%1 has no keys.", quote(named.dottedName())));
    return operation(Op::Keyed, variable->type, std::move(base), expect(syntax.args[1], *variable->keys));
}

void Checker::unknownName(const Syntax& syntax, std::optional<Type> hint) const {
    const std::string id = syntax.dottedName();
    if (id == "season" || id == "year")
        throw CodeError("no-calendar", Notice("There is no %1 without a calendar.", quote(id)));
    if (hint && hint->of != noIndex && !hint->is(Base::Entity) && syntax.words.size() == 1) {
        const Enum& expected = schema.enums[hint->of];
        throw CodeError("unknown-name",
                        Notice("%1 has no value %2.", expected.id, quote(id)) + expected.values.suggest(id));
    }
    if (const auto renamed = schema.variables.findEvenIfRenamed(id))
        throw CodeError("unknown-name",
                        Notice("%1 is now called %2.", quote(id), quote(schema.variables[*renamed].id)));
    std::vector<std::string> known = schema.variables.nearest(id);
    for (const std::string& formula : schema.formulas.nearest(id)) known.push_back(formula);
    for (const Local& local : locals) {
        known.push_back(local.id);
        if (const auto* table = schema.fieldsOf(local.type))
            for (const Variable& field : *table) known.push_back(local.id + '.' + field.id);
    }
    throw CodeError("unknown-name", Notice("No variable %1.", quote(id)) + didYouMean(id, known), id);
}

bool Checker::hasArgument(const std::string& name) const { return !readingsOf(*this, name, false).matches.empty(); }

Expr Checker::argument(const std::string& name) {
    if (std::ssize(name) > limits::operatorChain)
        throw CodeError("limit", Notice("An argument's name is longer than the limit of 256 letters."));
    const Readings readings = readingsOf(*this, name, false);
    if (const auto own = std::ranges::find(ownArguments, name, &OwnArgument::name);
        own != ownArguments.end() && readings.matches.empty()) {
        if (!own->refusal.empty()) throw CodeError("unknown-argument", own->refusal);
        for (const Use& one : own->uses) report.uses.emplace_back(one).pointer = pointer;
        return own->value;
    }
    if (readings.matches.empty() || name.empty()) {
        std::vector<std::string> near = readingsOf(*this, name, true).near;
        for (const OwnArgument& own : ownArguments) near.push_back(own.name);
        for (const std::string& shared : schema.texts.nearest(name)) near.push_back(shared);
        throw CodeError("unknown-argument",
                        Notice("The text asks for {%1}, but no variable, formula or local has that name.", name) +
                            didYouMean(name, near));
    }
    Notice meanings = verbatim(readings.matches.front());
    for (const std::string& other : std::span(readings.matches).subspan(1))
        meanings = Notice("%1 or %2", meanings, other);
    if (readings.matches.size() > 1)
        throw CodeError("ambiguous-name", Notice("{%1} could mean %2. Rename one of them.", name, meanings));
    const std::size_t firstUse = report.uses.size();
    Expr expr = check(parseExpression(readings.matches.front()));
    for (Use& one : std::span(report.uses).subspan(firstUse)) one.argument = name;
    return expr;
}

} // namespace befall
