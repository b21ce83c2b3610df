#pragma once

#include "model/forecast/forecast.h"
#include "model/text/labels.h"

namespace befall {

/// To three digits or a whole number, and never 0 or 100 unless it is.
[[nodiscard]] std::string shortNumber(double number);
[[nodiscard]] std::string percentText(double share);
/// "98.2% ± 0.4", or "never in 1000 runs".
[[nodiscard]] std::string shareText(const Share& share, Index runs);
/// A value of a series: the name of an enum's value, and otherwise the number.
[[nodiscard]] std::string seriesValueText(const Schema& schema, const Series& series, Value value);
/// What holds a node back most; empty if nothing does.
[[nodiscard]] std::string heldBackText(const Frequency& own, const Schema* forLabels = nullptr);
/// For the end of a verdict that more runs could change; else empty.
[[nodiscard]] std::string doubtText(const Verdict& verdict);
/// "at least 85%".
[[nodiscard]] std::string wantedText(const Scenario::Expectation& test);

/// Each event, from the rarest to the commonest, followed by its choices and outcomes if `withBranches`.
/// The number is the depth.
[[nodiscard]] std::vector<std::pair<const Frequency*, int>>
byRarity(const Forecast& forecast, const std::function<bool(const Node&)>& withBranches);

} // namespace befall
