#pragma once

#include "tests/support/support.h"

namespace befall::test {

/// A project without entities that uses the rest of the rules at random. It has no errors, and seldom a fault.
/// Odd seeds give format 2.
[[nodiscard]] Project randomProject(Hash seed);

} // namespace befall::test
