#include "runtime/base/names.h"
#include "runtime/lang/checker.h"

namespace befall {
namespace {

Assignment assignmentOf(std::string_view spelling) {
    if (spelling == "+=") return Assignment::Add;
    if (spelling == "-=") return Assignment::Subtract;
    return spelling == "*=" ? Assignment::Multiply : Assignment::Set;
}

const Syntax& valueIn(const StatementSyntax& syntax) {
    if (!syntax.value) throw CodeError("syntax", Notice("A value is missing."));
    return *syntax.value;
}

bool canBeTimed(const Statement& statement, const Expr& value) {
    if (statement.target.op == Op::Local) return false;
    if (statement.target.type.isNumeric())
        return statement.assignment == Assignment::Add || statement.assignment == Assignment::Subtract;
    if (statement.target.type.is(Type::Base::Set)) return statement.assignment == Assignment::Add;
    return statement.target.type.is(Type::Base::Bool) && value.isConstant() && value.value != 0;
}

} // namespace

Statement Checker::check(const StatementSyntax& syntax) {
    Statement checked;
    checked.verb = syntax.verb;
    if (syntax.condition && syntax.verb != Verb::For) checked.condition = expect(*syntax.condition, boolType);
    if (syntax.duration) checked.duration = expect(*syntax.duration, numberType);
    switch (syntax.verb) {
    case Verb::Assign: assign(syntax, checked); break;
    case Verb::Let: {
        Expr value = check(valueIn(syntax));
        checked.slot = declare({syntax.name.text, value.type.isNumeric() ? numberType : value.type});
        checked.value = std::move(value);
        break;
    }
    case Verb::Do:
        checked.index = formula(syntax.name, true);
        for (Expr& value : formulaArguments(checked.index, valueIn(syntax).args))
            checked.arguments.push_back({sizeOf(checked.arguments), std::move(value)});
        break;
    case Verb::Emit: signal(syntax, checked); break;
    case Verb::Fire:
    case Verb::Cancel: addressEvent(syntax, checked); break;
    case Verb::Draw: draw(syntax, checked); break;
    case Verb::Spawn: spawn(syntax, checked); break;
    case Verb::Remove:
        checked.value = check(valueIn(syntax));
        if (!checked.value->type.is(Base::Entity))
            mismatch(valueIn(syntax), *checked.value, Notice("a person or thing"));
        break;
    case Verb::For: loop(syntax, checked); break;
    case Verb::If:
    case Verb::End: break;
    }
    return checked;
}

Expr Checker::place(const Syntax& syntax) {
    Expr stored;
    if (syntax.kind == Syntax::Kind::Name)
        stored = name(syntax, std::nullopt, Access::Write);
    else if (syntax.kind == Syntax::Kind::Field)
        stored = fields(check(syntax.args[0]), syntax.words, Access::Write);
    else if (syntax.kind == Syntax::Kind::Keyed)
        stored = keyed(syntax, Access::Write);
    if (stored.op == Op::Present) stored = Expr(stored.args[0]);
    const bool writable = stored.op == Op::Field || stored.op == Op::Keyed ||
                          (stored.op == Op::Variable && stored.index >= firstDeclaredSlot) ||
                          (stored.op == Op::Local && locals[stored.index].sort == Local::Sort::Let);
    if (!writable)
        throw CodeError("read-only", Notice("%1 cannot be changed. Only variables, fields and named values can.",
                                            quote(syntax.dottedName())));
    return stored;
}

void Checker::assign(const StatementSyntax& syntax, Statement& checked) {
    checked.target = place(syntax.target);
    const Expr& stored = checked.target;
    checked.assignment = assignmentOf(syntax.assignment);
    const bool onSet = stored.type.is(Base::Set) && stored.type.of != noIndex &&
                       (checked.assignment == Assignment::Add || checked.assignment == Assignment::Subtract);
    if (checked.assignment != Assignment::Set && !stored.type.isNumeric() && !onSet)
        mismatch(syntax.target, stored, Notice("a number before %1", syntax.assignment));
    Expr value = onSet ? asSet(valueIn(syntax), stored.type) : expect(valueIn(syntax), stored.type);
    if (checked.duration && !canBeTimed(checked, value))
        throw CodeError(
            "not-timeable",
            Notice(
                R"(Only "= true" on a flag, "+=" on a set, and "+=" or "-=" on a number can last for a time, and not on a local.)"));
    if (checked.duration && stored.type.isNumeric())
        needFormat2("not-timeable", Notice("This changes a number only for a time."));
    checked.value = std::move(value);
}

// A signal's values are read as they are without the list, so that a pack of format 1 needs none.
void Checker::signal(const StatementSyntax& syntax, Statement& checked) {
    const std::string& id = checked.signal = syntax.name.text;
    const std::vector<Syntax>& values = valueIn(syntax).args;
    for (const Syntax& value : values) checked.arguments.push_back({sizeOf(checked.arguments), check(value)});
    if (!schema.declaredSignals) return;
    const auto found = schema.declaredSignals->find(id);
    if (!found)
        throw CodeError("unknown-name", Notice("No signal %1.", quote(id)) + schema.declaredSignals->suggest(id));
    use(Subject::Signal, id, {&syntax.name, 1}, Access::Fire);
    const Table<Variable>& params = (*schema.declaredSignals)[*found].params;
    if (values.size() != params.size())
        throw CodeError("wrong-arguments", Notice("The signal is written %1(%2).", id, join(params.ids(), ", ")));
    for (Index i = 0; i < params.size(); ++i)
        if (const Expr& given = checked.arguments[i].value; !params[i].type.accepts(given.type))
            mismatch(values[i], given, schema.describe(params[i].type));
}

void Checker::addressEvent(const StatementSyntax& syntax, Statement& checked) {
    checked.index = event(syntax.name, syntax.verb == Verb::Fire ? Access::Fire : Access::Write);
    const std::vector<Local>& roles = schema.events[checked.index].roles;
    for (const auto& [role, value] : syntax.bindings) {
        if (schema.events[checked.index].unreadable) {
            check(value); // for its own errors and uses
            continue;
        }
        const Table<Variable>& params = schema.events[checked.index].params;
        if (const auto param = params.find(role.text)) {
            if (syntax.verb == Verb::Cancel)
                throw CodeError("wrong-arguments",
                                Notice("cancel goes by roles, and %1 is a parameter.", quote(role.text)));
            report.noteNovelty();
            use(Subject::Parameter, paramId(syntax.name.text, role.text), {&role, 1}, Access::Write);
            checked.arguments.push_back({sizeOf(roles) + *param, expect(value, params[*param].type)});
            continue;
        }
        const auto found = std::ranges::find(roles, role.text, &Local::id);
        if (found == roles.end()) {
            std::vector<std::string> known = params.ids();
            std::ranges::transform(roles, std::back_inserter(known), &Local::id);
            throw CodeError("unknown-name",
                            Notice("The event %1 has no role %2.", quote(syntax.name.text), quote(role.text)) +
                                didYouMean(role.text, known));
        }
        use(Subject::Role, syntax.name.text + '.' + role.text, {&role, 1}, Access::Write);
        checked.arguments.push_back({static_cast<Index>(found - roles.begin()), expect(value, found->type)});
    }
    if (syntax.verb != Verb::Fire) return;
    for (Index i = 0; i < roles.size(); ++i) {
        const auto slot = findLocal(roles[i].id);
        const bool given =
            std::ranges::find(checked.arguments, i, &Statement::Argument::index) != checked.arguments.end();
        if (given || !slot || locals[*slot].type != roles[i].type) continue;
        localsRead.push_back(*slot);
        checked.arguments.push_back({i, present({Op::Local, roles[i].type, *slot}), true});
        report.uses.push_back({.subject = Subject::Role,
                               .id = syntax.name.text + '.' + roles[i].id,
                               .access = Access::Pass,
                               .pointer = pointer,
                               .passedFrom = locals[*slot].qualifiedId});
    }
}

void Checker::giveToPool(const StatementSyntax::Binding& binding, Statement& checked) {
    const Pool& pool = schema.pools[checked.index];
    const std::string& name = binding.name.text;
    std::optional<Expr> value;
    std::string firstId;
    std::vector<std::string> known;
    for (const EventOutline& event : schema.events) {
        if (std::ranges::find(event.pools, checked.index) == event.pools.end()) continue;
        for (const Local& role : event.roles) known.push_back(role.id);
        for (const Variable& param : event.params) known.push_back(param.id);
        const auto given = event.findGiven(name);
        if (!given) continue;
        if (pool.each && given->first == 0)
            throw CodeError("wrong-pool",
                            Notice(R"(The pool %1 runs for each %2. Put that one first after "with", without "%3 =".)",
                                   quote(pool.id), schema.kinds[*pool.each].id, name));
        if (!value) value = check(binding.value, given->second);
        if (!given->second.accepts(value->type)) mismatch(binding.value, *value, schema.describe(given->second));
        const bool isRole = given->first < event.roles.size();
        const std::string id = isRole ? event.id + '.' + name : paramId(event.id, name);
        const Subject subject = isRole ? Subject::Role : Subject::Parameter;
        use(subject, id, {&binding.name, 1}, Access::Write);
        // The one word names them all, so they are renamed together.
        if (firstId.empty())
            firstId = id;
        else
            report.uses.push_back(
                {.subject = subject, .id = id, .access = Access::Pass, .pointer = pointer, .passedFrom = firstId});
    }
    if (!value)
        throw CodeError("unknown-name",
                        Notice("No event of the pool %1 has a role or a parameter %2.", quote(pool.id), quote(name)) +
                            didYouMean(name, known));
    checked.arguments.push_back({.index = sizeOf(checked.arguments), .value = std::move(*value), .name = name});
}

void Checker::draw(const StatementSyntax& syntax, Statement& checked) {
    const std::string& id = syntax.name.text;
    const auto found = schema.pools.find(id);
    if (!found) throw CodeError("unknown-name", Notice("No pool %1.", quote(id)) + schema.pools.suggest(id));
    use(Subject::Pool, id, {&syntax.name, 1}, Access::Fire);
    const Pool& pool = schema.pools[*found];
    if (exported && !pool.exported)
        throw CodeError("stand-in-named",
                        Notice("The pool %1 is not exported, so exported content cannot name it.", quote(id)));
    if (pool.mode == Pool::Mode::React)
        throw CodeError(
            "wrong-pool",
            Notice("The pool %1 holds reactions, which start by themselves and cannot be drawn.", quote(id)));
    checked.index = *found;
    if (!syntax.bindings.empty()) needFormat2("syntax", Notice("This draw gives values by name."));
    for (const auto& binding : syntax.bindings) giveToPool(binding, checked);
    if (!syntax.value) return;
    if (!pool.each)
        throw CodeError("wrong-pool",
                        Notice(R"(The pool %1 has no "each", so it cannot be drawn "with" an entity.)", quote(id)));
    checked.value = expect(*syntax.value, {Base::Entity, *pool.each});
}

void Checker::spawn(const StatementSyntax& syntax, Statement& checked) {
    const std::string& id = syntax.name.text;
    const auto found = schema.kinds.find(id);
    if (!found)
        throw CodeError("unknown-name",
                        Notice("No sort of people or things is called %1.", quote(id)) + schema.kinds.suggest(id));
    use(Subject::Kind, id, {&syntax.name, 1}, Access::Write);
    checked.index = *found;
    const Type type{Base::Entity, *found};
    for (const auto& [field, value] : syntax.bindings) {
        const Expr read = fields(constant(0, type), {&field, 1}, Access::Write);
        checked.arguments.push_back(
            {read.op == Op::Present ? read.args[0].index : read.index, expect(value, read.type)});
    }
    if (!syntax.alias.text.empty()) checked.slot = declare({syntax.alias.text, type, Local::Sort::Fixed});
}

Statement Checker::loopHead(const StatementSyntax& syntax) {
    Statement checked;
    checked.verb = Verb::For;
    checked.value = domain(valueIn(syntax), syntax.name);
    checked.slot = sizeOf(locals) - 1;
    if (syntax.condition) checked.condition = expect(*syntax.condition, boolType);
    return checked;
}

void Checker::loop(const StatementSyntax& syntax, Statement& checked) {
    if (syntax.body[0].verb == Verb::Let)
        throw CodeError(
            "syntax",
            Notice(R"(A "let" in a loop would be forgotten at once. Put the steps in a formula, and "do" it.)"));
    checked = loopHead(syntax);
    checked.body.push_back(check(syntax.body[0]));
    locals.resize(checked.slot);
}

} // namespace befall
