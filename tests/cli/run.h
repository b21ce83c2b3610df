#pragma once

#include "tests/support/support.h"

namespace befall::test {

struct Ran {
    int status = -1; ///< stays so after a crash
    std::string out;
    QString err;
};

inline constexpr const char* befallProgram = BEFALL_BINARY_DIR "/bin/befall";

/// On Linux, within 1 GiB of memory.
[[nodiscard]] Ran runProgram(const QString& program, const QStringList& arguments, bool keepOutput = true);
[[nodiscard]] inline Ran runBefall(const QStringList& arguments, bool keepOutput = true) {
    return runProgram(befallProgram, arguments, keepOutput);
}

} // namespace befall::test
