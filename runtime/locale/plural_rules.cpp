#include "runtime/locale/plural_rules.h"

#include "runtime/base/names.h"

#include <algorithm>
#include <cmath>

namespace befall {
namespace {

constexpr std::size_t shownDecimals = 3;

std::optional<double> readNumber(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789.") != std::string_view::npos) return std::nullopt;
    return numberFromText(text);
}

void roundUp(std::string& digits) {
    for (std::size_t i = digits.size(); i-- > 0;) {
        if (digits[i] != '9') {
            ++digits[i];
            return;
        }
        digits[i] = '0';
    }
    digits.insert(digits.begin(), '1');
}

} // namespace

// Rounds the shortest decimal spelling half to even, as ICU does; rounding the binary value would differ at 0.0005.
Decimal::Decimal(double number) : negative(number < 0) {
    const std::vector<std::string> parts = split(numberText(std::abs(number)), '.');
    std::string decimals = parts.size() > 1 ? parts[1] : "";
    const std::string rest = decimals.size() > shownDecimals ? decimals.substr(shownDecimals) : "";
    decimals.resize(shownDecimals, '0');
    std::string digits = parts[0] + decimals;
    if (rest > "5" || (rest == "5" && (digits.back() - '0') % 2 == 1)) roundUp(digits);
    whole = digits.substr(0, digits.size() - shownDecimals);
    fraction = digits.substr(whole.size());
    fraction.erase(fraction.find_last_not_of('0') + 1);
}

std::optional<PluralRules::Relation> PluralRules::readRelation(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || equals == 0) return std::nullopt;
    Relation relation;
    relation.operand = text[0];
    relation.negated = text[equals - 1] == '!';
    if (text[1] == '%') {
        const auto modulus = readNumber(text.substr(2, equals - (relation.negated ? 3 : 2)));
        if (!modulus) return std::nullopt;
        relation.modulus = *modulus;
    }
    for (const std::string& range : split(text.substr(equals + 1), ',')) {
        const std::vector<std::string> ends = split(range, '.');
        const auto low = readNumber(ends.front());
        const auto high = readNumber(ends.back());
        if (!low || !high) return std::nullopt;
        relation.ranges.emplace_back(*low, *high);
    }
    return relation;
}

bool PluralRules::add(std::string keyword, std::string_view rule) {
    Category category{std::move(keyword), {{}}};
    std::string pending;
    for (const std::string& word : split(std::string(rule) + " and", ' ')) {
        if (word != "and" && word != "or") {
            pending += word;
            continue;
        }
        auto relation = readRelation(pending);
        if (!relation) return false;
        category.alternatives.back().push_back(std::move(*relation));
        if (word == "or") category.alternatives.emplace_back();
        pending.clear();
    }
    categories_.push_back(std::move(category));
    return true;
}

bool PluralRules::holds(const Relation& relation, const Decimal& number) {
    double value = 0; // the exponent operands, since no number is shown in compact form
    switch (relation.operand) {
    case 'n': value = readNumber(number.whole + '.' + number.fraction + '0').value_or(0); break;
    case 'i': value = readNumber(number.whole).value_or(0); break;
    case 'v':
    case 'w': value = static_cast<double>(number.fraction.size()); break;
    case 'f':
    case 't': value = readNumber(number.fraction).value_or(0); break;
    default: break;
    }
    if (relation.modulus > 0) value = std::fmod(value, relation.modulus);
    const bool within = value == std::floor(value) && std::ranges::any_of(relation.ranges, [&](const auto& range) {
                            return value >= range.first && value <= range.second;
                        });
    return within != relation.negated;
}

std::string_view PluralRules::select(const Decimal& number) const {
    for (const Category& category : categories_)
        for (const auto& relations : category.alternatives)
            if (std::ranges::all_of(relations, [&](const Relation& relation) { return holds(relation, number); }))
                return category.keyword;
    return "other";
}

} // namespace befall
