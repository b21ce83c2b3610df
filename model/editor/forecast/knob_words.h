#pragma once

#include "model/answers/tune.h"
#include "model/editor/document/document.h"

namespace befall {

/// "Locusts · chance 50"
[[nodiscard]] QString knobLabel(const Document& document, const Knob& knob);
/// Likewise, or of a starting value.
[[nodiscard]] QString numberLabel(const Document& document, const NamedKnob& number);
/// With a point or a comma.
[[nodiscard]] std::optional<double> typedNumber(QString typed);

} // namespace befall
