#pragma once

#include <QString>

namespace befall::test {

/// Writes a project of linked events in groups of 100, in three languages. Each has two choices, two outcomes, seven
/// texts and a `fire`; some also ask about history, or share a flag.
void writeLargeProject(const QString& root, int eventCount);

} // namespace befall::test
