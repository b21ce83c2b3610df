#pragma once

#include "model/editor/forecast/forecast_controller.h"

namespace befall {

/// How often a node happens, as the table, the inspector and the side panel show it.
struct FrequencyFace : befall::NodeLook {
    BEFALL_ROW(FrequencyFace, frequencyFace)
    BEFALL_PROPERTY(bool, isKnown)
    BEFALL_PROPERTY(qreal, share)
    BEFALL_PROPERTY(QString, shareText)
    BEFALL_PROPERTY(QString, margin)
    BEFALL_PROPERTY(QString, shareChange)
    BEFALL_PROPERTY(QString, mean)
    BEFALL_PROPERTY(QString, meanChange)
    BEFALL_PROPERTY(QString, firstTurns)
    BEFALL_PROPERTY(QVariantList, heat)
    BEFALL_PROPERTY(QString, heldBack)
    BEFALL_PROPERTY(befall::RunLink, run)
    BEFALL_PROPERTY(QString, path) ///< these four only in the table
    BEFALL_PROPERTY(int, depth)
    BEFALL_PROPERTY(bool, hasBranches)
    BEFALL_PROPERTY(bool, isOpen)
    BEFALL_PROPERTY(QString, story) ///< these two only for one card
    BEFALL_PROPERTY(befall::RunLink, stoppedRun)
};

/// Blank for a null `own`.
[[nodiscard]] FrequencyFace faceOf(const Document& document, const Comparison& forecasts, const Frequency* own,
                                   const Address& node);

} // namespace befall
