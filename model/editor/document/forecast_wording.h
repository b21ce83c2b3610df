#pragma once

#include "model/editor/document/document.h"
#include "model/forecast/forecast.h"

#include <QCoreApplication>

namespace befall {

/// Puts a forecast into the editor's words.
class ForecastWording {
    Q_DECLARE_TR_FUNCTIONS(ForecastWording)

public:
    [[nodiscard]] static QString number(double number);
    [[nodiscard]] static QString percent(double share);
    /// "± 0.4"; for what was never seen, how common it may still be.
    [[nodiscard]] static QString margin(const Share& share);
    /// "▲ 0.4", or nothing if the two read the same or are no further apart than `noise`.
    [[nodiscard]] static QString change(double now, double before, double noise);
    [[nodiscard]] static QString firstTurns(const Frequency& own);
    /// One short line, for a card.
    [[nodiscard]] static QString brief(const Frequency& own, Index runs);
    [[nodiscard]] static QString condition(const Document& document, const std::string& source);
    /// What a look has to get past.
    [[nodiscard]] static QString gate(const Rules& rules, const Node& node, Gate gate);
    [[nodiscard]] static QString gateStats(const Document& document, const Rules& rules, const Node& node,
                                           const GateStats& gateStats);
    /// The tightest gate, with the share that it stops of the looks that reach it. Empty if nothing stops any.
    [[nodiscard]] static QString heldBack(const Document& document, const Rules& rules, const Frequency& own);
    [[nodiscard]] static QString test(const Document& document, const Verdict& verdict);
    [[nodiscard]] static QString wanted(const Scenario::Expectation& test);
};

} // namespace befall
