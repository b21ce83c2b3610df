#pragma once

#include "model/answers/choices.h"
#include "model/answers/find.h"
#include "model/answers/influence.h"
#include "model/balance/words.h"

// The answers in English, for the command and the report.
namespace befall {

[[nodiscard]] const char* verdictName(const Reach& reach);
/// What needs attention comes first.
[[nodiscard]] ReportSection sectionOf(Reaches reaches, const Naming& naming);
[[nodiscard]] ReportSection sectionOf(const std::vector<OfferWorth>& offers, const Code& goal, Index runs,
                                      const Naming& naming);
[[nodiscard]] ReportSection sectionOf(const Tuner& tuner, const Tuning& tuning, const Naming& naming);
[[nodiscard]] ReportSection sectionOf(const std::vector<Influence>& ranked, const std::string& formula,
                                      const Naming& naming);

} // namespace befall
