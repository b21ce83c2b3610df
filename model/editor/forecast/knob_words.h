#pragma once

#include "model/balance/sweep.h"
#include "model/editor/document/document.h"

namespace befall {

/// "Locusts · chance 50"
[[nodiscard]] QString knobLabel(const Document& document, const Knob& knob);
/// With a point or a comma.
[[nodiscard]] std::optional<double> typedNumber(QString typed);

} // namespace befall
