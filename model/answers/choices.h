#pragma once

#include "model/answers/crew.h"
#include "model/answers/estimate.h"
#include "model/forecast/forecast.h"

namespace befall {

/// What always taking one choice does to the goal.
struct ChoiceWorth {
    const Node* choice = nullptr;
    Estimate goal;
    Estimate gain; ///< against the plan's own player, run by run
    bool isDominant = false;
    bool wasTaken = false;
};

struct OfferWorth {
    const Node* offer = nullptr;
    std::vector<ChoiceWorth> choices;
    Share met;
    bool makesNoDifference = false; ///< it was met, and no choice beats another
};

/// A number, a flag or an enum's value to make as high as possible. Else, what is wrong with it.
[[nodiscard]] std::pair<std::shared_ptr<const Code>, Notice> goalFrom(const std::string& formula, const Schema& schema);

/// Of each offer that has several choices, all on the same seeds. Those whose choices differ most come first.
[[nodiscard]] std::vector<OfferWorth> weighChoices(const Plan& plan, const Code& goal, Index runs, const Crew& crew);

} // namespace befall
