#pragma once

#include "tests/support/support.h"

#include <QDir>

namespace befall::test {

/// Those of tests/cases, with the file's name put before each one's.
[[nodiscard]] std::vector<Json> allCases();
void writeProject(const QDir& root, const Json& one);

} // namespace befall::test
