#pragma once

#include "model/answers/crew.h"
#include "model/balance/sweep.h"

#include <chrono>

namespace befall {

/// A number that may be tuned, by its name: `PATH:chance`, `PATH:effects/0#1` or `start:VARIABLE`.
struct NamedKnob {
    std::string name;
    Knob knob;
    bool isWhole = false;
};

/// The starting values, as this scenario has them, and then each event's numbers.
[[nodiscard]] std::vector<NamedKnob> tunableNumbers(const Project& project, const Compiled& compiled,
                                                    const Scenario& scenario);

struct Dial {
    NamedKnob number;
    double low = 0;
    double high = 100;
};

struct Tuning {
    struct Test {
        std::string that;
        Index at = 0;
        double atLeast = 0; ///< these four are in percent
        double atMost = 100;
        double before = 0;
        double percent = 0;

        /// In percent. `spare` asks for the margin of error of so many runs besides.
        [[nodiscard]] double shortfall(std::optional<Index> spare = {}) const;
    };
    bool isMet = false;
    std::vector<double> values; ///< by dial. If not met, those that come nearest
    std::vector<Test> tests;    ///< with these values, on seeds that the search did not use
    Index runsChecked = 0;
    std::vector<double> influence; ///< by dial: the most that any test moves over its range, in percent
    std::vector<std::pair<std::size_t, std::size_t>> conflicts; ///< tests that each passed, but never together
};

/// Looks for round values, near the present ones, with which all balance tests pass.
struct Tuner {
    std::vector<Dial> dials;
    std::function<Plan(const std::shared_ptr<const Rules>&)> planFor;
    Index runs = usualRuns; ///< for each try
    std::chrono::duration<double> time = std::chrono::seconds(20);

    /// Throws NoticeError if there is no forecast of the project as it is.
    [[nodiscard]] Tuning run(const Project& project, const Compiled& compiled, const Crew& crew) const;
    void apply(Project& project, const std::vector<double>& values) const;
};

} // namespace befall
