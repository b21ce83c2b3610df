#pragma once

#include "runtime/base/json.h"

#include <QProcess>
#include <chrono>
#include <sys/resource.h>

namespace befall::bench {

struct Timed {
    double processor = 0;
    double clock = 0;
    QByteArray out;

    [[nodiscard]] Json json() const { return Json::parse(out.toStdString()); }
};

inline rusage childrenSoFar() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

/// Runs a program to its end. Times are in seconds.
inline Timed timed(const QString& program, const QStringList& arguments, int worstStatus = 0) {
    const auto seconds = [] {
        const rusage usage = childrenSoFar();
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
    };
    const double before = seconds();
    const auto start = std::chrono::steady_clock::now();
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() > worstStatus)
        throw std::runtime_error((program + " failed: " + process.errorString()).toStdString());
    return {seconds() - before, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            process.readAllStandardOutput()};
}

} // namespace befall::bench
