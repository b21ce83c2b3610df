#pragma once

#include "tests/support/support.h"

namespace befall::test {

struct Ran {
    int status = -1; ///< stays so after a crash
    std::string out;
    QString err;
};

/// Runs the real command; on Linux, within 1 GiB of memory.
[[nodiscard]] Ran runBefall(const QStringList& arguments, bool keepOutput = true);

} // namespace befall::test
