#pragma once

#include <optional>
#include <string>
#include <vector>

namespace befall {

/// `one in crew where one.age > 15 and one.is_fit`: the head of a loop, or a `pick` within an effect.
/// With no domain, it is `a or b`: a condition of which one part must hold.
/// It goes by words and brackets alone, so that it holds while a condition is half typed.
struct LoopShape {
    std::string name;
    std::string domain;
    /// One that is still to be filled in is empty here, and says nothing in the source: `true`, or `false`.
    std::vector<std::string> conditions = {};
    std::string before = {};
    std::string after = {};

    [[nodiscard]] static std::optional<LoopShape> ofHead(const std::string& source);
    /// Of the first `pick`, if no other bracket closes after it.
    [[nodiscard]] static std::optional<LoopShape> ofPick(const std::string& source);
    /// A condition with no `or` is its own one part.
    [[nodiscard]] static LoopShape ofAlternatives(const std::string& condition);
    /// The operand that picks one of a kind, an enum or a set at random.
    [[nodiscard]] static LoopShape pickFrom(const std::string& domain) {
        return {"candidate", domain, {}, "pick(", ")"};
    }
    [[nodiscard]] std::string source() const;
};

} // namespace befall
