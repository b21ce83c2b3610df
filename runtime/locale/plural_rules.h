#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace befall {

/// A number as it is shown: at most three decimals, none of them a trailing zero.
struct Decimal {
    explicit Decimal(double number);
    bool negative = false;
    std::string whole;
    std::string fraction;
};

/// CLDR plural rules, read from their standard text.
class PluralRules {
public:
    /// False if `rule` is not understood.
    bool add(std::string keyword, std::string_view rule);
    [[nodiscard]] std::string_view select(const Decimal& number) const;

private:
    struct Relation {
        char operand = 'n';
        double modulus = 0;
        bool negated = false;
        std::vector<std::pair<double, double>> ranges;
    };
    struct Category {
        std::string keyword;
        std::vector<std::vector<Relation>> alternatives;
    };
    static std::optional<Relation> readRelation(std::string_view text);
    static bool holds(const Relation& relation, const Decimal& number);

    std::vector<Category> categories_;
};

} // namespace befall
