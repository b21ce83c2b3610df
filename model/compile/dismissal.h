#pragma once

#include "model/project/project.h"

// A warning is dismissed on the card, string or other thing that it is about, so the reason moves with that.
namespace befall {

/// Empty unless it is a warning that was dismissed.
[[nodiscard]] std::string reasonForDismissing(const Project& project, const Finding& finding);
/// An empty reason brings the warning back.
void dismiss(Project& project, const Finding& finding, const std::string& reason);
[[nodiscard]] bool canBeDismissed(const Project& project, const Finding& finding);

} // namespace befall
