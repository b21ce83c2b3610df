#include "runtime/lang/code_generator.h"

#include "runtime/lang/assembler.h"

namespace befall {
namespace {

class StatementAssembler : public Assembler {
public:
    using Assembler::Assembler;

    void add(std::span<const Effect> effects) {
        for (const Effect& effect : effects) {
            ++program.work;
            blame(effect.origin);
            const Index first = top;
            if (!effect.isBlock())
                add(effect.statement);
            else if (const auto& domain = effect.statement.value)
                addLoop(effect.statement, *domain, [&] { add(effect.body); });
            else
                addIf(effect);
            top = first;
        }
    }

private:
    void blame(const Origin& origin) {
        origin_ = &origin;
        program.origins.emplace_back(sizeOf(program.instructions), origin_);
    }

    void addIf(const Effect& block) {
        Jumps toElse;
        for (const Code& condition : block.conditions) {
            blame(condition.origin);
            branch(condition.expr, false, toElse);
        }
        add(block.body);
        const Jumps toEnd = block.otherwise.empty() ? Jumps() : Jumps{emit({Opcode::Jump})};
        land(toElse);
        add(block.otherwise);
        land(toEnd);
    }

    void add(const Statement& statement) {
        const Index first = top;
        Jumps skips;
        if (statement.condition && statement.verb != Verb::For) {
            if (statement.slot != noIndex) setLocal(statement.slot, constant(0));
            branch(*statement.condition, false, skips);
        }
        if (statement.verb == Verb::Do)
            addCall(statement);
        else if (statement.verb == Verb::For && statement.value)
            addLoop(statement, *statement.value, [&] { add(statement.body[0]); });
        else if (statement.verb == Verb::Let && statement.value)
            setLocal(statement.slot, value(*statement.value));
        else if (statement.verb == Verb::Assign && statement.value && isPlainStore(statement))
            addStore(statement, value(*statement.value));
        else
            addCommand(statement);
        land(skips);
        top = first;
    }

    static bool isPlainStore(const Statement& statement) {
        const Expr& target = statement.target;
        return target.op == Op::Local ||
               (target.op == Op::Variable && !target.type.is(Type::Base::Set) && !statement.duration);
    }

    void setLocal(Index slot, Operand operand) { emit({.opcode = Opcode::SetLocal, .to = slot}, operand); }

    void addStore(const Statement& statement, Operand operand) {
        const Expr& target = statement.target;
        const Assignment assignment = statement.assignment;
        const bool adds = assignment == Assignment::Add;
        if (target.op == Op::Variable && assignment != Assignment::Multiply) {
            emit({.opcode = Opcode::Change,
                  .flag = target.type.is(Type::Base::Bool),
                  .to = target.index,
                  .b = assignment == Assignment::Set && target.type.isNumeric() && schema.format > 1 ? 1U : 0U,
                  .low = assignment == Assignment::Set ? 0.0 : 1.0,
                  .high = assignment == Assignment::Subtract ? -1.0 : 1.0},
                 operand);
            return;
        }
        const Index first = top;
        if (assignment != Assignment::Set && target.type.is(Type::Base::Set))
            operand = result(first, {adds ? Opcode::Union : Opcode::Difference}, value(target), operand, false);
        else if (assignment != Assignment::Set)
            operand = calculate(first, operationOf(assignment), value(target), operand);
        if (target.op == Op::Local)
            setLocal(target.index, operand);
        else
            emit({.opcode = Opcode::Change, .to = target.index, .high = 1}, operand);
    }

    void addCall(const Statement& statement) {
        const Index first = top;
        const Formula& formula = schema.formulas[statement.index];
        for (const auto& argument : statement.arguments) pushArgument(argument.value, formula.params[argument.index]);
        if (formula.program()) call(statement.index, first);
    }

    // The members are settled before the first pass, which may change who would be one.
    void addLoop(const Statement& statement, const Expr& domain, const std::function<void()>& addBody) {
        const Expr* filter = statement.condition ? &*statement.condition : nullptr;
        if (!filter && domain.op != Op::AllOfKind) {
            Loop loop = beginLoop(domain, statement.slot, nullptr, true);
            addBody();
            endLoop(loop);
            return;
        }
        Loop passes{
            {.opcode = Opcode::NextGathered, .flag = true, .a = take(3), .b = domain.op == Op::AllOfKind}, 0, {}};
        emit({.opcode = Opcode::OverGathered, .a = passes.next.a});
        Loop search = beginLoop(domain, statement.slot, filter, filter != nullptr);
        emit({.opcode = Opcode::Gather, .a = search.next.a});
        endLoop(search);
        passes.toNext.push_back(emit({Opcode::Jump}));
        beginBody(passes, statement.slot, domain.op == Op::Range);
        addBody();
        endLoop(passes);
    }

    // What a command will not get to use is not worked out, since that might roll or fault.
    void addCommand(const Statement& statement) {
        const Index first = top;
        const auto pushAt = [&](Index operand, const Expr& expr) {
            top = first + operand;
            push(expr);
        };
        Jumps toCommand;
        const bool namesEvent = statement.verb == Verb::Fire || statement.verb == Verb::Cancel;
        if (namesEvent && (statement.duration || !statement.arguments.empty()))
            toCommand.push_back(emit({.opcode = Opcode::TestBroken, .flag = true, .b = statement.index}));
        if (statement.value) pushAt(ValueOperand, *statement.value);
        if (const Expr& target = statement.target.withoutKey(); target.op == Op::Field) {
            pushAt(OwnerOperand, target.args[0]);
            if (statement.duration)
                toCommand.push_back(emit({.opcode = Opcode::TestRange, .flag = true, .a = first + OwnerOperand}));
        }
        top = first;
        take(FirstArgument);
        if (statement.target.op == Op::Keyed) push(statement.target.args[1]);
        for (const auto& argument : statement.arguments) push(argument.value);
        if (statement.duration)
            emit({.opcode = Opcode::Move, .to = first + DurationOperand}, value(*statement.duration));
        land(toCommand);
        emit({.opcode = Opcode::Command, .a = first, .b = sizeOf(program.commands)});
        program.commands.emplace_back(&statement, origin_);
    }

    const Origin* origin_ = nullptr;
};

/// A large project has hundreds of thousands.
Program trimmed(Program program) {
    program.instructions.shrink_to_fit();
    program.constants.shrink_to_fit();
    program.origins.shrink_to_fit();
    return program;
}

bool isPlainTest(const Instruction& test) {
    const bool isOfField = test.opcode == Opcode::TestField || test.opcode == Opcode::TestFieldHas;
    return test.testsVariable() || (isOfField && test.aBank == Bank::Local);
}

} // namespace

std::shared_ptr<const Program> programOf(const Expr& expr, const Schema& schema) {
    Assembler assembler(schema);
    assembler.emit({Opcode::Return}, assembler.value(expr));
    return std::make_shared<const Program>(trimmed(std::move(assembler.program)));
}

Code compileValue(Expr expr, Origin origin, const Schema& schema) {
    Code code{std::move(expr), std::move(origin)};
    if (!code.expr.isConstant()) code.program = programOf(code.expr, schema);
    return code;
}

Conditions compileConditions(std::span<const Code* const> conditions, const Schema& schema) {
    if (conditions.empty()) return {};
    Assembler assembler(schema);
    std::vector<Assembler::Jumps> failures(conditions.size());
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        assembler.program.origins.emplace_back(sizeOf(assembler.program.instructions), &conditions[i]->origin);
        assembler.branch(conditions[i]->expr, false, failures[i]);
    }
    Conditions compiled;
    compiled.firstExit = assembler.emit({Opcode::Return}, assembler.constant(noIndex)) + 1;
    for (Index i = 0; i < failures.size(); ++i) {
        assembler.land(failures[i]);
        assembler.emit({Opcode::Return}, assembler.constant(i));
    }
    compiled.program = std::make_unique<const Program>(trimmed(std::move(assembler.program)));
    const std::vector<Instruction>& all = compiled.program->instructions;
    compiled.plain = {all.begin(), std::ranges::find_if(all, [&](const Instruction& test) {
                          return !isPlainTest(test) || test.to < compiled.firstExit;
                      })};
    compiled.isAllPlain = compiled.plain.size() + 1 == compiled.firstExit;
    return compiled;
}

Conditions compileConditions(std::span<const Code> conditions, const Schema& schema) {
    std::vector<const Code*> each;
    for (const Code& condition : conditions) each.push_back(&condition);
    return compileConditions(each, schema);
}

std::unique_ptr<const Program> compileEffects(std::span<const Effect> effects, const Schema& schema,
                                              std::span<const Effect> before) {
    if (effects.empty() && before.empty()) return nullptr;
    StatementAssembler assembler(schema);
    assembler.add(before);
    assembler.add(effects);
    assembler.emit({Opcode::Return}, assembler.constant(0));
    return std::make_unique<const Program>(trimmed(std::move(assembler.program)));
}

Index sizeOfCode(const Expr& expr, const Schema& schema) {
    Index size = 1 + (expr.op == Op::Call ? schema.formulas[expr.index].size : 0);
    for (const Expr& arg : expr.args) size = std::min(size + sizeOfCode(arg, schema), Assembler::mostInlined + 1);
    return size;
}

} // namespace befall
