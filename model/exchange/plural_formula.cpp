#include "model/exchange/plural_formula.h"

#include "runtime/base/limits.h"

#include <charconv>
#include <memory>
#include <vector>

namespace befall {
namespace {

class FormulaReader {
public:
    FormulaReader(std::string_view text, std::uint64_t n) : rest_(text), n_(n) {}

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

std::optional<std::uint64_t> evaluatePluralFormula(std::string_view formula, std::uint64_t n) {
    return FormulaReader(formula, n).whole();
}

} // namespace befall
