#pragma once

#include "model/editor/forecast/forecast_controller.h"

#include <QCoreApplication>

namespace befall {

struct CauseRow {
    BEFALL_ROW(CauseRow, causeRow)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, place)
    BEFALL_PROPERTY(QString, how)
    BEFALL_PROPERTY(QString, shareText)
};

struct CauseList {
    BEFALL_ROW(CauseList, causeList)
    BEFALL_LIST(befall::CauseRow, items)
};

/// Finds the cards that a card depends on: the one above it, those that fire it, and those that change what its
/// tightest gate reads.
class CauseFinder {
    Q_DECLARE_TR_FUNCTIONS(CauseFinder)

public:
    /// The card above first, then the most seen.
    [[nodiscard]] static CauseList causesOf(const ForecastController& forecastController, const Document& document,
                                            const Address& node);
};

} // namespace befall
