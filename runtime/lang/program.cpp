#include "runtime/lang/program.h"

#include "runtime/base/names.h"

namespace befall {

std::string dump(const Program& program) {
#define BEFALL_SPELLING(name, ...) #name,
    constexpr std::array names = {BEFALL_CALCULATIONS(BEFALL_SPELLING) BEFALL_OPCODES(BEFALL_SPELLING)};
#undef BEFALL_SPELLING
    const auto operand = [&](Bank bank, Index index) {
        if (bank == Bank::Constant) return numberText(program.constants[index]);
        return std::array{"r", "l", "v"}.at(static_cast<std::size_t>(bank)) + std::to_string(index);
    };
    std::string text;
    for (const Instruction& one : program.instructions) {
        text += names.at(static_cast<std::size_t>(one.opcode)) + (' ' + operand(one.aBank, one.a));
        if (one.bBank != Bank::Register || one.b != 0 || one.opcode < Opcode::Move)
            text += ' ' + operand(one.bBank, one.b);
        if (one.low != 0 || one.high != 0) text += " [" + numberText(one.low) + ", " + numberText(one.high) + ']';
        if (one.opcode != Opcode::Return) text += (one.flag ? " flag -> " : " -> ") + std::to_string(one.to);
        text += '\n';
    }
    return text;
}

} // namespace befall
