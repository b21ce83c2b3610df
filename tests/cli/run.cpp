#include "tests/cli/run.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace befall::test {

Ran runBefall(const QStringList& arguments, bool keepOutput) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    if (!keepOutput) process.setStandardOutputFile(QProcess::nullDevice());
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
    process.setChildProcessModifier([] {
        constexpr rlim_t gibibyte = rlim_t{1} << 30U;
        const rlimit limit{gibibyte, gibibyte};
        setrlimit(RLIMIT_AS, &limit);
    });
#endif
    process.start(BEFALL_BINARY_DIR "/bin/befall", arguments);
    constexpr int hungAfterMilliseconds = 200'000;
    if (!process.waitForFinished(hungAfterMilliseconds)) return {-1, {}, process.errorString()};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace befall::test
