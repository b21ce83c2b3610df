#include "tests/cli/run.h"

#include "tests/support/sanitized.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace befall::test {

Ran runProgram(const QString& program, const QStringList& arguments, bool keepOutput) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    if (!keepOutput) process.setStandardOutputFile(QProcess::nullDevice());
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] {
        constexpr rlim_t gibibyte = rlim_t{1} << 30U;
        const rlimit limit{gibibyte, gibibyte};
        if (!isSanitized) setrlimit(RLIMIT_AS, &limit);
    });
#endif
    process.start(program, arguments);
    constexpr int hungAfterMilliseconds = 200'000;
    if (!process.waitForFinished(hungAfterMilliseconds)) return {-1, {}, process.errorString()};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace befall::test
