#pragma once

#include "model/compile/compiler.h"

namespace befall {

/// Events are known by their position in the schema.
struct Link {
    enum class Kind : std::uint8_t {
        Fire,    ///< the first starts, draws or cancels the second
        History, ///< the second asks whether the first has happened
        Data,    ///< the first writes what a condition or the odds of the second read
    };
    Index from = 0;
    Index to = 0;
    Kind kind = Kind::Fire;
    std::string via = {}; ///< the variable or field; for Fire, "draw", "cancel" or nothing

    auto operator<=>(const Link&) const = default;
};

/// How the events of a project bear on one another, also through formulas.
class Links {
public:
    explicit Links(const Compiled& compiled);

    /// Leaves out the variables that many events share, such as money, which would link all to all.
    [[nodiscard]] const std::vector<Link>& all() const { return links_; }
    /// The links that `all` leaves out, for one event.
    [[nodiscard]] std::vector<Link> crowdedAt(Index event) const;

private:
    struct Sharers {
        std::vector<Index> writers;
        std::vector<Index> readers;
    };
    void note(const Rules& rules, Index event, const Use& use, bool decides);

    std::vector<Link> links_;
    std::map<std::string, Sharers> crowded_;
};

} // namespace befall
