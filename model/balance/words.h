#pragma once

#include "model/forecast/forecast.h"
#include "model/text/labels.h"

namespace befall {

/// Its first row holds the headings.
using TextTable = std::vector<std::vector<std::string>>;

/// A part of a report, or what a command prints.
struct ReportSection {
    std::string heading;
    std::string summary;
    std::vector<TextTable> tables;
};

/// How the tables speak of things: by their ids, or as a designer knows them.
struct Naming {
    const Rules& rules;
    bool byLabels = false;

    [[nodiscard]] std::string path(const std::string& id) const { return byLabels ? placeOf(rules, id) : id; }
    [[nodiscard]] std::string code(const std::string& source) const;
    [[nodiscard]] std::string notice(const Notice& words) const {
        return byLabels ? words.withLabels({}) : words.english();
    }
    [[nodiscard]] std::string series(const Series& own) const;
    /// The commonest categories at the end: "Adler 62%, Berg 38%".
    [[nodiscard]] std::string shares(const Series& own, std::size_t most) const;
};

/// Balance tests, endings and last values, with a column for each player.
[[nodiscard]] TextTable tableByPlayer(std::span<const PlayerForecast> players, const Naming& naming);

/// "1 error", "2 errors".
[[nodiscard]] std::string counted(std::size_t count, const std::string& noun);
/// To three digits or a whole number, and never 0 or 100 unless it is.
[[nodiscard]] std::string shortNumber(double number);
[[nodiscard]] std::string percentText(double share);
/// "98.2% ± 0.4", or "never in 1000 runs".
[[nodiscard]] std::string shareText(const Share& share, Index runs);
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
