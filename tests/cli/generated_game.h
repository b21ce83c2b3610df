#pragma once

#include "tests/support/support.h"

namespace befall::test {

/// A project with no errors, which may use any rule of format 1. Its events are `e0` to `e8`.
/// Results are recorded for these, so a seed must keep giving the same project.
[[nodiscard]] Project generatedGame(Hash seed);

} // namespace befall::test
