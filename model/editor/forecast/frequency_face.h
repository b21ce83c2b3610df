#pragma once

#include "model/editor/forecast/outlook.h"

namespace befall {

/// How often a node happens, as the table, the inspector and the side panel show it: share, shareText, margin,
/// shareChange, mean, meanChange, firstTurns, heat, heldBack and run. Blank for a null `own`.
[[nodiscard]] QVariantMap faceOf(const Document& document, const Comparison& forecasts, const Frequency* own,
                                 const Address& node);

} // namespace befall
