#pragma once

#include "model/answers/estimate.h"
#include "model/answers/tune.h"

namespace befall {

/// What a measure does when one number goes from a quarter less to a quarter more.
struct Influence {
    Dial dial;
    Estimate change;
};

/// Of the numbers that move the formula's mean at the end beyond the margin, the strongest first. All are played on the
/// same seeds. It takes the plans and runs of `tuner`, and not its dials. Throws NoticeError for a bad formula.
[[nodiscard]] std::vector<Influence> rankNumbers(const Project& project, const Compiled& compiled, const Tuner& tuner,
                                                 const std::string& formula, const Crew& crew);

} // namespace befall
